"""In each language, and in one that is 40% longer, no game shows English, and all of it fits."""

from functools import partial
from itertools import pairwise
from random import Random

import pytest

from bot.chat.posts import prompts
from bot.chat.widgets import LAID_OUT_LENGTH, Menu
from bot.table.options import all_options
from render.language.current import speaking
from rules.core.dice import CommittedDice
from rules.core.refusal import Refusal
from rules.core.self_play import play_match, players
from tests.conformance.cases import CASES, matches, positions
from tests.harness.panels import LONGEST_NAME, crawl, table_at
from tests.language import lettering, pseudo
from tests.language.checking import COMPLETE, english_in

SHIPPED = [case for case in CASES if case.game_id != "pig"]
every_case = pytest.mark.parametrize("case", SHIPPED, ids=str)
_FIRSTS = list({case.game_id: case for case in SHIPPED[::-1]}.values())
every_game = pytest.mark.parametrize("case", _FIRSTS, ids=str)


@pytest.fixture(params=[pseudo.CODE, *COMPLETE])
def spoken(request):
    with pseudo.installed():
        yield partial(speaking, request.param)


def check(case, texts):
    """Call this where another language is spoken."""
    names = case.proper_names()
    found = {tuple(words): text for text in map(str, texts) if (words := english_in(text, names))}
    assert not found, "\n".join(f"{words} in {text!r}" for words, text in list(found.items())[:25])


def words_of(panel):
    yield from (panel.text, panel.footnote, panel.lesson)
    for row in (*panel.rows, panel.footer):
        if isinstance(row, Menu):
            yield row.placeholder
            yield from (text for c in row.choices for text in (c.label, c.description or ""))
        else:
            yield from (button.label for button in row)


@every_case
def test_panels(case, spoken, rough_odds):
    rng, texts = Random(1), []
    for move in positions(case, 9 * case.stride):
        table = table_at(case.game, move.position.state, case.seats)
        for seat in table.awaited[:1]:
            with spoken():
                panels, _ = crawl(case.kit, table, seat, rng, 80)
            texts += [text for panel in panels for text in words_of(panel)]
    with spoken():
        check(case, texts)


@every_case
def test_hints_and_the_names_of_actions(case, spoken, rough_odds):
    controls, firsts, texts = case.kit.controls, {}, []
    for match in matches(case):
        for before, move in pairwise(match.moves):
            if move.action is not None:
                firsts.setdefault(type(move.action), (before.position.state, move))
    with spoken():
        for state, move in firsts.values():
            table = table_at(case.game, state, case.seats)
            desk = prompts.desk(table, move.seat, table.view(move.seat))
            texts.append(controls.name(desk, move.action))
            if move.seat in table.awaited:
                texts += controls.explain(desk, case.game.advice(desk.view, move.seat, Random(0)))
        check(case, texts)


@every_case
def test_stories_and_positions_in_words(case, spoken):
    game, artist, names, texts = case.game, case.kit.artist, [LONGEST_NAME] * case.seats, []
    moves = matches(case)[1].moves
    turns = pairwise([0, *(number for number, move in enumerate(moves, 1) if move.closes)])
    with spoken():
        for number, (start, end) in enumerate(turns):
            seat = 0 if number % 2 else None
            view = game.view(moves[end - 1].position.state, seat)
            events = game.view_events([e for move in moves[start:end] for e in move.events], seat)
            texts += [*artist.narrate(view, events, names), *artist.movements(view, events, names)]
            texts += [point.text for point in artist.turning_points(view, events, names)]
            texts += artist.describe(view, names) if number % 7 == 0 else []
        check(case, texts)


@every_case
def test_pictures(case, spoken):
    """Whatever is cached from an English picture must not show in the next reader's."""
    game, artist, names = case.game, case.kit.artist, [LONGEST_NAME] * case.seats
    moves = matches(case)[1].moves
    ends = [number for number, move in enumerate(moves, 1) if move.closes]
    drawings = []
    for start, end in (ends[len(ends) // 2 - 1 :][:2], ends[-2:]):
        view = game.view(moves[end - 1].position.state, None)
        events = game.view_events([e for move in moves[start:end] for e in move.events], None)
        drawings += [partial(artist.draw_post, view, events, names)]
        drawings += artist.illustrate(events, names)[:1]
    drawings += [partial(artist.draw, view, events, names), partial(artist.legend, view)]

    for draw in drawings:
        draw()
    with spoken():
        after_english = [draw() for draw in drawings]
        lettering.forget_drawings()
        with lettering.recording() as written:
            fresh = [draw() for draw in drawings]
        check(case, [*(each.text for each in written), *(picture.alt_text for picture in fresh)])

    assert lettering.misfits(written) == []
    assert [one == other for one, other in zip(after_english, fresh, strict=True)] == [True] * len(
        fresh
    )


@every_case
def test_a_refusal_is_worded_for_its_reader_and_not_when_it_is_raised(case, spoken):
    rng, moves, refusals = Random(2), matches(case)[0].moves, []
    actions = [move.action for match in matches(case) for move in match.moves if move.action]
    for move in rng.choices(moves, k=300):
        try:
            seat, action = rng.randrange(case.seats), rng.choice(actions)
            case.game.apply(move.position.state, seat, action, CommittedDice("any"))
        except Refusal as refusal:
            refusals.append(refusal)

    assert refusals
    with spoken():
        check(case, refusals)


@every_game
def test_titles_options_tutorials_and_the_rules(case, spoken):
    game, texts = case.game, []
    for titled in (game, *game.variants):
        texts += [titled.title, titled.pitch]
    for option in all_options(game):
        texts += [option.heading, *(t for v in option.values for t in (v.label, v.meaning))]
    texts += [
        t for each in case.kit.controls.tutorials.values() for t in (each.welcome, each.farewell)
    ]
    pages = [*game.rulebook.topics, *(unit.topic for unit in game.rulebook.units)]
    texts += [game.rulebook.credit, *(t for page in pages for t in (page.title, page.text))]

    with spoken():
        check(case, texts)
        room = LAID_OUT_LENGTH - len(str(game.rulebook.credit)) - 100
        assert [page.id for page in pages if len(str(page.text)) > room] == []


@pytest.mark.parametrize("case", SHIPPED[::3], ids=str)
def test_the_language_changes_nothing_that_is_stored(case):
    known, write = players(case.game), case.game.codec.write

    with pseudo.spoken():
        again = play_match(case.game, case.settings, [known["random"]] * case.seats, 0, 0)

    def stored(match):
        return [write(move.events) for move in match.moves], write(match.moves[-1].position.state)

    assert stored(again) == stored(matches(case)[0])
