"""What is said of a march or a repeat is what happened, and its cause holds in the position."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bot.chat.controls import Desk
from bot.chat.games.siege.war import standing_panel
from render.siege.war import standing as words
from rules.core.dice import CommittedDice
from rules.core.options import settle
from rules.core.refusal import Refusal
from rules.siege.board import Resource
from rules.siege.game import SIEGE
from rules.siege.war import marching, sequence, standing
from rules.siege.war.actions import Barrage, Charge, Repeat, Swap
from rules.siege.war.events import MarchReport, RepeatReport, Report
from rules.siege.war.play import Play
from rules.siege.war.state import Hitch
from tests.siege import reckoning
from tests.siege.land import Land, units
from tests.siege.reckoning import room, units_at
from tests.siege.test_war_standing import (
    ROAD,
    any_standing_order,
    next_round,
    on_the_march,
    repeating,
    send,
)


def repeat_holds(war, report):
    """`war` is the position just after the try."""
    spiders, at = report.seat == war.spider, report.at
    [order] = [r for r in war.players[report.seat].repeats if (r.at, r.unit) == (at, report.unit)]
    got = order.recruited if order.round == war.round else 0
    ours = at in war.nests if spiders else war.holders[at] == report.seat
    fought_over = units_at(war, at, spiders=not spiders) or (
        war.fight and war.board.grid.distance(at, war.fight.at) <= 1
    )
    cause = {
        Hitch.NO_ROOM: not room(war, at, spiders=spiders),
        Hitch.TOO_DEAR: not reckoning.can_pay(war, report.seat, report.unit),
        Hitch.SITE_LOST: not ours or fought_over,
    }[report.hitch]
    said_nothing = "got nothing" in words.told(war, report)
    return cause and got < (report.count or 1) and not (said_nothing and got)


def march_holds(war, report):
    spiders, at, grid = report.seat == war.spider, report.reached, war.board.grid
    bound = [p for p in units_at(war, at, spiders=spiders) if p.march and p.march.to == report.to]
    ways = [piece.march.way for piece in bound if piece.owner == report.seat and piece.march.way]
    enemies = {piece.at for piece in war.pieces if (piece.owner == war.spider) != spiders}
    stride, size = war.rules.stride, len(report.units)
    if not set(report.enemies) <= enemies or (
        report.hitch and report.hitch.stops and not report.enemies
    ):
        return set(report.enemies) <= enemies and any(
            p.march.stopped is report.hitch for p in bound
        )
    gaps = [grid.distance(at, enemy) for enemy in report.enemies]
    way_round = reckoning.walk(war, at, [report.to], spiders=spiders, around=enemies - {report.to})
    match report.hitch:
        case Hitch.ENEMY_IN_THE_WAY:
            return max(gaps) <= stride and way_round < 99
        case Hitch.NO_WAY:
            return max(gaps) <= stride and (way_round == 99 or any(p.fought for p in war.pieces))
        case Hitch.ENEMY_NEAR:
            return max(gaps) <= 2 * stride
        case Hitch.WEBBED:
            return not spiders and at in war.webs
        case Hitch.NO_ROOM:
            return any(room(war, to, spiders=spiders) < size for w in ways for to in w[:stride])
        case Hitch.TOO_DEAR:
            tolls = [1 if spiders else size * (1 + (war.board.words[w[0]][0] == "~")) for w in ways]
            purse = war.players[report.seat].has(Resource.POWER if spiders else Resource.FOOD)
            return purse < max(tolls)
        case Hitch.CLOSED:
            return war.fight is not None or any(piece.fought for piece in war.pieces)


def verify_outlook(war, seat):
    """Check each order against the position in which it is tried. Return the hitches."""
    play, hitches = Play(war, CommittedDice("any")), []
    for report in standing._in_turn(play, seat):
        if report.hitch:
            holds = march_holds if isinstance(report, MarchReport) else repeat_holds
            assert holds(play.war, report), words.told(war, report)
            hitches.append((type(report), report.hitch))
    return hitches


def test_in_random_wars_every_cause_of_a_stop_or_a_shortfall_holds():
    seen = Counter()
    for seats, faction in (2, "wardens"), (3, "riders"), (4, "wardens"):
        rng, dice = Random(seats), CommittedDice("any")
        settings = settle(SIEGE.options, {"mode": "war", "faction": faction})
        war = SIEGE.set_up(settings, seats, dice).state
        while pending := SIEGE.pending(war):
            seat = rng.choice(pending).seat
            if ordering := sequence.may_order(war, seat):
                seen.update(verify_outlook(war, seat))
            if ordering and rng.random() < 0.6:
                action = any_standing_order(war, seat, rng)
            else:
                action = SIEGE.computers["random"](war, seat, rng)
            try:
                war = SIEGE.apply(war, seat, action, dice).state
            except Refusal:
                continue

    assert {hitch for _, hitch in seen} >= set(Hitch) - {Hitch.CLOSED, Hitch.SITE_LOST}


def test_a_repeat_whose_hex_is_lost_says_so():
    land = repeating(1)
    land.hold(1, "A1")

    assert verify_outlook(land.war, 0) == [(RepeatReport, Hitch.SITE_LOST)]


def test_a_march_waits_beside_an_allys_battle_whose_retreat_is_open():
    land = Land(ROAD, factions="Riders Wardens", strongholds="A1 B1")
    land.store(food=2)
    land.store(1, food=2)
    land.put(1, "C1", "militia", moves=0)
    land.put(0, "F1", "cavalry")
    land.put(2, "E1", "2 stalker")
    send(land, "C1", "D1", "militia", seat=1)
    land.war.pieces = [replace(piece, moves=2) for piece in land.war.pieces]
    land.do(Charge(land.at("F1"), land.at("E1"), units("cavalry")), 6, 1, 1)
    land.fight_on()

    assert verify_outlook(land.war, 1) == [(MarchReport, Hitch.CLOSED)]


def next_panel(land, events):
    """End both sides' turns, and return the lines on standing orders that are then shown."""
    for _ in range(2):
        land.end_turn()
        events = [*events, *land.events]
    desk = Desk(land.war, 0, ["Ann", "Bob"], ["Ann", "Bob"], SIEGE.view_events(events, 0))
    return standing_panel.in_brief(desk, standing_panel.outlook(desk))


def test_a_repeat_that_got_some_is_not_said_to_have_got_none():
    land = Land("FVM . . .")
    land.store(population=5, metal=1)
    land.do(Repeat(land.at("A1"), "archer", 2))
    land.end_turn()

    [report] = [event for event in land.events if isinstance(event, RepeatReport)]

    assert land.types("A1") == ["archer"]
    assert "Your repeat at A1 fell short of 2× Archer." in words.told(land.war, report)


def test_a_march_that_moved_one_hex_is_not_said_only_to_wait():
    land = on_the_march("F . . . . . . . . . . .", food=3)

    lines = next_panel(land, land.events)

    assert "Last turn: Your march to K1 got no further than B1. Not enough Food." in lines[0]


def test_a_shortfall_that_was_made_good_in_the_same_turn_is_not_told():
    land = repeating(1, food=3)
    given = land.events
    land.do(Swap(Resource.FOOD, Resource.POPULATION))
    land.store(population=2)

    assert [event.hitch for event in given if isinstance(event, Report)] == [Hitch.TOO_DEAR]
    assert not any("Last turn" in line for line in next_panel(land, given))


@pytest.mark.parametrize("cleared", [False, True])
def test_a_stop_names_its_enemy_only_while_that_stands_there(cleared):
    land = on_the_march(text="archer")
    land.put(1, "D1", "stalker")
    next_round(land)
    if cleared:
        land.store(metal=4)
        land.do(Barrage(land.at("D1")))

    [report] = standing.outlook(land.war, 0)

    assert marching.columns(land.war, 0)[0].march.stopped is Hitch.NO_WAY
    assert ("D1" in words.prospect(land.war, report)) != cleared
