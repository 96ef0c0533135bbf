"""News comes in the order in which it happened and in the right tense, and is told once."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from bot.chat.games.deities.routes import armies, realm
from bot.chat.messages.wording import abridged
from bot.chat.routes import Root
from render.deities.pictures.post import chosen_scenes
from render.deities.text.movements import movements
from rules.deities.model import events
from rules.deities.model.actions import (
    Accept,
    Decline,
    Destination,
    EndTurn,
    GoOn,
    MakeOffer,
    RepeatPurchase,
    Send,
    SetStance,
    Stance,
)
from rules.deities.model.claims import Victory
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.pacts import Bond, Deal
from tests.conformance.cases import CASES, matches
from tests.deities.diagram import Board
from tests.deities.test_words import ARTIST, CONTROLS, GAME, panel, story
from tests.released.play import NAMES, desk_at
from tests.tools import taps

DEITIES = [case for case in CASES if case.game_id == "deities"]
OFFERING = re.compile(r"You offer(ed)? |\*\* offer(s|ed) you")
FIGHTING = re.compile(r"⚔ .* ((attacks|bombards|sends) .*\. \S|destroys )")
STEALTHY = re.compile("Assassin|Bat")
ANSWERING = re.compile(r"(accepted|declined) \*\*|withdrew an offer|has (expired|lapsed)")


def stories(case):
    """Yield a view, what its seat has heard since two turns ago, and the lines that tell that."""
    moves, names = matches(case)[1].moves, NAMES[: case.seats]
    ends = [0, *(number for number, move in enumerate(moves, 1) if move.closes)]
    for turn, (start, end) in enumerate(zip(ends, ends[2:], strict=False)):
        seat = turn % case.seats
        view = GAME.view(moves[end - 1].position.state, seat)
        news = GAME.view_events([event for move in moves[start:end] for event in move.events], seat)
        yield view, [each.fact for each in news], ARTIST.narrate(view, news, names), news


@pytest.mark.parametrize("case", DEITIES, ids=str)
def test_news_keeps_its_order_and_its_tense(case):
    rounds = 0
    for view, facts, lines, news in stories(case):
        cuts = [n for n, line in enumerate(lines) if re.fullmatch(r"Round .* begins\.", line)]
        begun = [n for n, fact in enumerate(facts) if isinstance(fact, events.RoundBegan)]
        assert len(cuts) == len(begun)
        rounds += len(cuts)
        parts = zip(pairwise([0, *cuts, None]), pairwise([0, *begun, None]), strict=True)
        for (first, last), (start, end) in parts:
            fights = sum(isinstance(fact, events.Fought) for fact in facts[start:end])
            assert fights == sum(bool(FIGHTING.match(line)) for line in lines[first:last])
            made = [f.city for f in facts[start:end] if isinstance(f, events.Produced)]
            assert all(any(city in line for line in lines[first:last]) for city in made)
        open_to_it = [offer for offer in view.world.offers if offer.to == view.seat]
        dealt = [
            isinstance(fact, events.Offered)
            for fact in facts
            if isinstance(fact, events.OfferClosed)
            or (isinstance(fact, events.Offered) and fact.offer not in open_to_it)
        ]
        said = [line for line in lines if OFFERING.search(line) or ANSWERING.search(line)]
        assert [bool(OFFERING.search(line)) for line in said] == dealt
        for line in (line for line in lines if line.startswith("You offer ")):
            assert any(NAMES[offer.to] in line for offer in view.world.offers), line
        assert view.world.claims or not any("unless stopped" in line for line in lines)
        if "fog=on" not in case.options:
            sighted = (line for line in movements(view, news, NAMES) if "seen at" in line)
            assert [line for line in sighted if not STEALTHY.search(line)] == []
    assert rounds


def three(**terms):
    return Board("C0 G0 G G1 C1 G G C2", sides="good evil good", diplomacy=True, **terms)


def test_an_offer_that_is_closed_comes_before_its_answer_and_in_the_past():
    board, heard = three(), ()
    for _ in range(3):
        for action, seat in ((MakeOffer(1, Deal(Bond.TRUCE, 5)), 0), (Decline(0), 1)):
            board.do(action, seat=seat)
            heard += board.news
    board.news = heard
    assert story(board) == 3 * [
        "You offered **Bob**: Truce for 5 rounds.",
        "**Bob** declined **Ann**'s offer.",
    ]


def test_a_post_sets_no_outcome_above_the_line_that_begins_its_round():
    board = Board("C0 G G G C1")
    board.put(0, "B1", "knight")
    board.put(1, "C1", "settler")
    board.end_round()
    earlier = board.news
    board.move(1, "C1", rest=1)
    board.news = (*earlier, *board.news)
    lines = story(board, None)
    assert [line[0] for line in lines if line[0] in "R⚔"] == ["R", "⚔"]
    assert "Round 2 begins." not in abridged(lines, 2000, 8)


def test_a_sealed_move_that_a_truce_has_stopped_says_so_where_the_turn_ends():
    board, truce = three(sealed=True), Deal(Bond.TRUCE, 5)
    board.move(board.put(0, "C1", "knight"), "D1")
    board.do(MakeOffer(1, truce))
    board.do(Accept(0, truce), seat=1)
    shown = panel(board, realm.AskToEnd())
    assert "Army 1's order stops. Your truce protects D1." in shown
    assert "no order" not in shown


def test_a_purchase_that_the_reserve_stops_says_so():
    board = Board()
    board.civ(0, mana=209, mana_reserve=200)
    board.do(RepeatPurchase((0,), "knight"))
    assert "would dip into your reserve of 200 mana" in panel(board, realm.AskToEnd())


def test_mana_to_spare_leaves_out_the_reserve():
    board = Board()
    board.civ(0, mana=33, mana_reserve=20)
    assert "You have **13** mana to spare." in panel(board, realm.AskToEnd())


def test_a_sentry_that_stays_is_said_to_stand_sentry():
    board = Board()
    board.do(SetStance(board.put(0, "B1", "pikeman"), Stance.SENTRY))
    board.put(1, "D1", "knight")
    board.upkeep()
    board.do(GoOn(1))
    assert story(board) == ["Army 1 stands sentry."]


def test_an_army_that_went_out_and_came_back_was_not_merely_seen():
    board = Board()
    board.move(board.put(0, "B1", "knight"), "C1")
    out = board.news
    board.move(1, "B1")
    news = GAME.view_events((*out, *board.news), None)
    lines = movements(GAME.view(board.world, None), news, NAMES)
    assert lines == ["- Ann: Knight out and back to B1."]


def test_a_victorys_close_up_shows_a_site_that_has_won_it():
    board = Board("C0 G G S0 G G C1")
    facts = [events.Marched(0, (1, 0), ("knight",)), events.Won(Victory.ASCENSION, (0,))]
    first, *_ = chosen_scenes(GAME.view(board.world, None), facts, NAMES[:2])
    assert (first.tile, first.caption) == (3, "Ann wins by Ascension")


def test_the_meaning_of_the_orders_is_given_to_the_first_army_and_then_on_request():
    board = Board()
    board.put(0, "B1", "knight")
    shown = [CONTROLS.follow(desk_at(GAME, board.world, 0), armies.OpenArmy(1).path).footnote]
    board.end_round()
    shown += [CONTROLS.follow(desk_at(GAME, board.world, 0), armies.OpenArmy(1).path).footnote]
    assert ["**Claim land** takes" in footnote for footnote in shown] == [True, False]
    assert "**Claim land** takes" in panel(board, armies.ArmyDetails(1))
    assert "**Claim land** takes" not in panel(board, Root())


def test_a_turn_is_short_and_opens_on_nothing_that_its_post_has_told(rough_odds):
    turns = list(taps.turns(taps.match_of(1, 0, rounds="11"), first_round=1))
    assert len(turns) == 11
    for turn in turns:
        post, briefing = (set(text.splitlines()) for text in turn.shown[:2])
        assert not post & briefing
        assert turn.words < 700


def test_the_orders_of_a_turn_that_has_ended_are_left_to_its_report():
    board = Board()
    board.do(SetStance(board.put(0, "B1", "pikeman"), Stance.SENTRY))
    order = board.news
    assert abridged(story(board), 2000) == ["Army 1 stands sentry."]

    board.do(EndTurn())
    board.news = (*order, *board.news)
    assert "Army 1 stands sentry." in set(story(board)) - set(abridged(story(board), 2000))


def test_a_stop_that_has_been_answered_is_news_no_more():
    board, stop = Board(), events.News(events.Stopped(Hindrance(Why.MET_ENEMY), 1))
    board.do(SetStance(board.put(0, "B1", "pikeman"), Stance.SENTRY))
    desk = desk_at(GAME, board.world, 0)

    shown = [
        CONTROLS.follow(replace(desk, news=news), Root().path).text
        for news in ((*board.news, stop), (stop, *board.news))
    ]

    assert ["order stops" in text for text in shown] == [True, False]


def test_an_army_that_has_reached_another_is_said_to_join_it():
    board = Board()
    sent, leader = board.put(0, "B1", "knight"), board.put(0, "C1", "knight")
    board.do(Send((sent,), Destination(army=leader)))

    assert story(board) == ["Army 1 joins army 2."]
