"""The odds on a war's choices are those of the battle that the choice leads to."""

import re
from collections import defaultdict
from functools import cache, partial
from random import Random
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from bot.chat.controls import Desk, Panel
from bot.chat.widgets import Menu
from bot.registry import GAMES
from rules.core.delegation import Delegation
from rules.core.dice import CommittedDice
from rules.core.options import settle
from rules.core.questions import answered_by
from rules.core.self_play import play_match, players
from rules.siege.game import SIEGE
from rules.siege.war.actions import Charge, EndTurn, March, OpenBattle
from tests.siege.hasty import hasty

MARGIN = 0.05
PLAYOUTS, EACH = 250, 2
NORMAL = SIEGE.computers["normal"]
WARS = [("riders", "low"), ("chapel", "high")]
KINDS = ["attack", "how many", "charge", "how many charge", "battle order", "elixir"]


def follow(war, seat, path):
    names = ["Ann"] * len(war.players)
    return GAMES["siege"].controls.follow(Desk(war, seat, names, names), path)


def labelled(panel):
    for row in panel.rows:
        if isinstance(row, Menu):
            yield from ((choice.label, (*row.to, choice.step)) for choice in row.choices)
        else:
            yield from ((button.label, button.to) for button in row)


def promises(war, seat, path=()):
    """Yield each label with odds, its path and its order. A place stands for its largest group."""
    for label, way in labelled(follow(war, seat, path)):
        if "%" in label:
            reached = follow(war, seat, way)
            if isinstance(reached, Panel):
                yield from promises(war, seat, way)
                reached = follow(war, seat, reached.rows[0][0].to)
            yield label, (path, way), reached
        elif not path and way[0] == "move":
            yield from promises(war, seat, way)


def kind_of(label, order):
    if "Elixir" in label:
        return "elixir"
    if isinstance(order, OpenBattle):
        return "battle order"
    if isinstance(order, Charge):
        return "charge" if label.startswith("Charge") else "how many charge"
    return "attack" if label.startswith("Attack") else "how many"


def opened(war, seat, order, dice):
    """Give the order, and go straight on to its battle."""
    war = SIEGE.apply(war, seat, order, dice).state
    if isinstance(order, March):
        war = SIEGE.apply(war, seat, EndTurn(), dice).state
        war = SIEGE.apply(war, seat, OpenBattle(order.to), dice).state
    return war


def wins(war, seat, order, dice, rng):
    war = opened(war, seat, order, dice)
    while war.fight.battle.winner is None:
        up = SIEGE.pending(war)[0].seat
        war = SIEGE.apply(war, up, NORMAL(war, up, rng), dice).state
    return war.fight.battle.winner == 0


def shown_in(label):
    """Of two percentages, the last is for the battle that comes first."""
    return int(re.findall(r"about (\d+)%", label)[-1])


@cache
def offered():
    """By kind: a percentage from a few playouts, with its position, seat, path and order."""
    found = defaultdict(list)
    for faction, specials in WARS:
        settings = settle(SIEGE.options, {"mode": "war", "faction": faction, "specials": specials})
        for move in play_match(SIEGE, settings, [players(SIEGE)["normal"]] * 2, 15, 0).moves:
            war = replace(move.position.state, elixir=move.position.moves % 5 == 0)
            war = replace(war, players=[replace(p, delegation=Delegation()) for p in war.players])
            for decision in () if war.fight else SIEGE.pending(war):
                listed = partial(list, promises(war, decision.seat))
                for label, way, order in answered_by(hasty, listed):
                    promise = shown_in(label), war, decision.seat, way, order
                    found[kind_of(label, order)].append(promise)
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_a_choice_wins_as_often_as_it_says(kind):
    rng, dice = Random(kind), CommittedDice(kind)
    doubtful = [promise for promise in offered()[kind] if 10 < promise[0] < 90]
    for _, war, seat, (path, way), order in rng.sample(doubtful, EACH):
        [shown] = [shown_in(label) for label, to in labelled(follow(war, seat, path)) if to == way]
        outcomes = [wins(war, seat, order, dice, rng) for _ in range(PLAYOUTS)]

        luck = 2.5 * stdev(outcomes) / PLAYOUTS**0.5
        assert fmean(outcomes) == pytest.approx(shown / 100, abs=MARGIN + luck)


@pytest.mark.parametrize("kind", KINDS)
def test_the_computer_takes_a_battle_as_lopsided_just_when_its_label_is(kind, rough_odds):
    assert offered()[kind]
    for shown, war, seat, _, order in offered()[kind]:
        war = opened(war, seat, order, CommittedDice("any"))

        assert SIEGE.pending(war)[0].delegated == (shown >= 85 or shown <= 15)
