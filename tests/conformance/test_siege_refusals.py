"""A refusal in a war names the decision that the game is really waiting for."""

from functools import partial

import pytest

from bot.chat.controls import Desk
from bot.chat.games.siege import typed_orders
from bot.chat.games.siege.war import controls
from rules.core.delegation import Retreat
from rules.core.dice import CommittedDice
from rules.core.refusal import Refusal
from rules.siege.battle.actions import Aim, Assign
from rules.siege.game import SIEGE
from rules.siege.war.actions import EndTurn, Reroll
from tests.conformance.cases import CASES, positions

WARS = [case for case in CASES if "mode=war" in case.options]
ANSWERS = {
    "assign": (Assign(1, 0, 0), "`/assign`"),
    "aim": (Aim(0), "`/special`"),
    "reroll": (Reroll(()), "`/war reroll`"),
    "retreat": (Retreat(None), "`/battle retreat`"),
    "open-battle": (EndTurn(), "`/war battle`"),
}


def refusal(attempt):
    with pytest.raises(Refusal) as refused:
        attempt()
    return str(refused.value)


def typed_assign(war, seat):
    names = ["Ann"] * len(war.players)
    return typed_orders.own_battle(controls.dice(Desk(war, seat, names, names)))


def test_whoever_is_waited_for_in_a_battle_is_told_for_what_and_never_that_another_is_up():
    seen = set()
    for war in (move.position.state for case in WARS for move in positions(case)):
        for decision in (d for d in SIEGE.pending(war) if d.interlude):
            seat, kind = decision.seat, decision.kind
            others = [a for k, (a, _) in ANSWERS.items() if k != kind] if war.fight else [EndTurn()]
            attempts = [partial(SIEGE.apply, war, seat, a, CommittedDice("any")) for a in others]
            if kind in ("reroll", "retreat"):
                attempts.append(partial(typed_assign, war, seat))
            for attempt in attempts:
                assert ANSWERS[kind][1] in refusal(attempt)
            seen.add(kind)

    assert seen == set(ANSWERS)
