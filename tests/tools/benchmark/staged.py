"""Small positions that offer what seeded play may not come by."""

from itertools import count
from random import Random

from rules.antares.model.actions import StandingReaction
from rules.antares.model.state import Phase
from rules.deities.model.actions import Board, Buy, MakeOffer
from rules.deities.model.engagement import Method
from tests.antares.field import Field
from tests.deities.realms import agree, realms, truce
from tests.siege.land import Land
from tests.tools.benchmark import positions


def _barrage():
    land = Land()
    land.put(0, "C1", "archer")
    land.put(1, "D1", "2 stalker")
    land.store(metal=9)
    return land.war


def _charge():
    land = Land(factions="Riders")
    land.put(0, "C1", "2 cavalry")
    land.put(1, "D1", "stalker")
    land.store(food=9)
    return land.war


def _with_an_elixir():
    land = Land(factions="Chapel", elixir=True)
    land.put(0, "D1", "3 militia")
    land.put(1, "D1", "3 stalker")
    land.battle("D1", 1, 2, 5, 1, 2, 5)
    return land.war


def _priority():
    return Field("A rifle A5, S rifle F5", phase=Phase.PRIORITY).state


def _in_range():
    return Field("A rifle A5, S rifle F5").state


def _asked_to_react():
    field = Field("A rifle A5, S rifle F5").set("S", standing=StandingReaction.ASK)
    return field.order("A", "engage", "B5", "S").state


def _after_a_withdrawal():
    field = Field("A rifle A5, S rifle F5, T rifle B11", "# G5")
    field.set("S", standing=StandingReaction.WITHDRAW)
    return field.order("A", "engage", "B5", "S", dice=[1]).state


def _carriers_and_an_assassin():
    board = realms(sides="evil evil good")
    board.civ(0, faith=99)
    board.do(Board(board.put(0, "B2", "knight"), board.put(0, "B2", "sky-barge")))
    board.put(0, "C1", "assassin")
    board.put(1, "D1", "knight, militia")
    board.put(0, "A2", "knight")
    board.put(0, "A2", "sky-barge")
    return board.world


def _pact_and_offer():
    board = agree(realms(), truce())
    board.do(MakeOffer(0, truce()), seat=2)
    return board.world


def _second_thoughts():
    """An offer and a purchase, which can both be taken back."""
    board = realms(sealed=True)
    board.civ(0, mana=99)
    board.do(MakeOffer(1, truce()))
    board.do(Buy(board.tile("A1"), "militia"))
    return board.world


def _before_a_skirmish():
    board = realms(battles=Method.SKIRMISH)
    board.put(1, "D1", "4 knight")
    board.move(board.put(0, "C1", "4 knight"), "D1")
    return board.world


def _while_a_special_is_aimed():
    """Duels are played at random until one comes to that."""
    for seed in count():
        rng, position = Random(seed), positions.start("siege", 2, "specials=low", str(seed))
        while (table := position.table()).awaited:
            view = table.view(seat := table.awaited[0])
            if view.battle and view.battle.aiming is not None:
                return position
            position = position.after(table, seat, rng.choice([*table.game.choices(view, seat)]))
    raise AssertionError


_STATES = {
    "siege": ("war", 2, [_barrage, _charge, _with_an_elixir]),
    "antares": ("antares", 2, [_priority, _in_range, _asked_to_react, _after_a_withdrawal]),
    "deities": (
        "deities",
        3,
        [_carriers_and_an_assassin, _pact_and_offer, _second_thoughts, _before_a_skirmish],
    ),
}


def positions_of(game):
    kind, seats, states = _STATES[game]
    found = [positions.start(kind, seats, "", "staged").with_state(state()) for state in states]
    return [*found, _while_a_special_is_aimed()] if game == "siege" else found
