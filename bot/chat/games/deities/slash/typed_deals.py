"""Offers, answers and talks, read from a slash command's options."""

from collections import Counter
from typing import NamedTuple

from bot.chat.controls import Desk, Panel, Talk
from bot.chat.games.deities.panels import diplomacy_panel, race_panel
from bot.chat.widgets import Choice
from render.deities.text import diplomacy
from render.deities.text.words import (
    amount_of,
)
from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    Words,
    phrase,
)
from rules.core.typed.folding import fold
from rules.core.typed.lists import read_counted
from rules.core.typed.names import look_up
from rules.core.typed.terms import AND
from rules.deities.diplomacy import checks, dealing
from rules.deities.model.actions import (
    Concede,
    Dealing,
    Decline,
    MakeOffer,
    OrderReason,
    Purse,
    Withdraw,
)
from rules.deities.model.grid import Tile
from rules.deities.model.pacts import Bond, Deal, Goods
from rules.deities.turn import sequence
from rules.deities.world.view import WorldView

_PURSES = {phrase("mana"): Purse.MANA, phrase("faith"): Purse.FAITH}
_BETWEEN_NAMES = r"[,;]|(?<=>)\s*(?=<)"


class Asked(NamedTuple):
    """The options of `/diplomacy`."""

    player: str = ""
    action: str = ""
    pact: str = ""
    rounds: int | None = None
    give: str = ""
    ask: str = ""


def read(desk: Desk[WorldView], asked: Asked) -> Panel | Talk | Dealing | Concede:
    """Accepting and breaking lead to a panel, where the terms and the cost can be read first."""
    world = desk.view.world
    sequence.check_moment(world, desk.seat, any_time=True)
    has_terms = asked.pact or asked.rounds is not None or asked.give or asked.ask
    if has_terms and asked.action not in ("", "offer"):
        raise _bad(
            phrase("`{action}` takes no terms. Leave it out to make an offer.", action=asked.action)
        )
    if asked.action in ("concede", "play-on"):
        return race_panel.question(desk) if asked.action == "concede" else Concede(offered=False)
    checks.diplomacy_of(world)
    if asked == Asked():
        return diplomacy_panel.panel(desk)
    if not asked.player:
        raise _bad(phrase("Say with whom, in `player`."))
    if asked.action == "talk":
        return diplomacy_panel.talk(desk, _players(desk, asked.player))
    other = _player(desk, asked.player)
    return (
        MakeOffer(other, _deal(desk, other, asked))
        if has_terms
        else _act(desk, other, asked.action)
    )


def _act(desk: Desk[WorldView], other: Seat, action: str) -> Panel | Dealing:
    match action:
        case "decline":
            return Decline(other)
        case "withdraw":
            return Withdraw(other)
        case "break":
            return diplomacy_panel.treachery(desk, other)
        case "accept":
            dealing.find(desk.view.world, other, desk.seat)
    return diplomacy_panel.rival(desk, other)


def _player(desk: Desk[WorldView], typed: str) -> Seat:
    if (seat := desk.mentioned(typed)) is not None:
        return seat
    numbers = {str(seat + 1): seat for seat in range(len(desk.names))}
    named = {name: seat for seat, name in enumerate(desk.given_names)}
    return numbers[typed.strip()] if typed.strip() in numbers else look_up(typed, named)


def _players(desk: Desk[WorldView], typed: str) -> tuple[Seat, ...]:
    """A name may hold a comma itself."""
    if any(fold(name) == fold(typed) for name in desk.given_names):
        return (_player(desk, typed),)
    parts = filter(str.strip, AND.split(typed, _BETWEEN_NAMES))
    return tuple(dict.fromkeys(_player(desk, part) for part in parts))


def _deal(desk: Desk[WorldView], other: Seat, asked: Asked) -> Deal:
    bond = Bond(asked.pact) if asked.pact else None if asked.rounds is None else Bond.TRUCE
    usual = dealing.usual_truce(desk.view.world).rounds if bond is Bond.TRUCE else 0
    rounds = usual if asked.rounds is None else asked.rounds
    return Deal(bond, rounds, _goods(desk, desk.seat, asked.give), _goods(desk, other, asked.ask))


def _goods(desk: Desk[WorldView], owner: Seat, typed: str) -> Goods:
    """Read goods such as "30 mana, 20 faith and Avel"."""
    cities = {city.name: city.tile for city in desk.view.world.cities_of(owner)}
    named: dict[Words, Purse | Tile] = dict([*cities.items(), *_PURSES.items()])
    found = Counter(read_counted(typed, named))
    mana, faith = (found.pop(purse, 0) for purse in Purse)
    if found.total() > 1:
        raise _bad(phrase("Each side of a deal has one city at most."))
    return Goods(mana, faith, next((tile for tile in found if isinstance(tile, Tile)), None))


def players(desk: Desk[WorldView]) -> list[Choice]:
    world = desk.view.world
    return [
        Choice(f"{desk.given_names[s]}: {diplomacy.relation(desk.view, desk.seat, s)}", str(s + 1))
        for s in world.living
        if s != desk.seat and world.terms.diplomacy
    ]


def wares(desk: Desk[WorldView], owner: str | None) -> list[Choice]:
    """Suggest for `give`, or given the player, for `ask`."""
    world = desk.view.world
    seat = desk.seat if owner is None else _player(desk, owner)
    most = checks.most_to_give(world, seat) if owner is None else Goods(50, 50)
    sums = [
        Choice(amount_of(purse, amount), f"{amount} {purse}")
        for purse in Purse
        for amount in (10, 20, 50)
        if amount <= getattr(most, purse)
    ]
    return [*sums, *(Choice(city.name, city.name) for city in world.cities_of(seat))]


def _bad(message: Words) -> Refusal:
    return Refusal(OrderReason.BAD_DEAL, message)
