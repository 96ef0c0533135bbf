"""A battle by hand as it is shown among the affairs of the world."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from render.antares.pictures import battlefield as antares_pictures
from render.antares.text import narration as antares_narration
from render.antares.text import position as antares_position
from render.artist import Detail, Headline
from render.deities.text import miracles
from render.deities.text.reports import attack_line
from render.deities.text.turning_points import turning_points
from render.deities.text.words import place_name, roll_call, sentences
from render.delegation import delegation_line
from render.language.words import tr
from render.lettering import short_names
from render.picture import Picture
from render.siege.battle import words
from render.siege.battle.scene import Scene
from render.siege.battle.strikes import strikes_in
from rules.antares.model.events import AntaresEvent
from rules.core.delegation import Delegated, HandedOver
from rules.core.text.phrases import (
    phrase,
)
from rules.deities.model import events
from rules.deities.model.engagement import Engagement, Method
from rules.deities.model.events import Fact, News
from rules.deities.model.grid import Tile
from rules.deities.world.view import WorldView

_LINES = 5
_OPENINGS = {
    Method.DICE: phrase("The dice are rolled, one for each unit there, hidden ones too."),
    Method.SKIRMISH: phrase(
        "The skirmish begins. Score by destroying units and holding the centre. The larger army "
        "starts ahead, since it has more to lose."
    ),
}


def sides(battle: Engagement, names: Sequence[str]) -> list[str]:
    return [names[seat] for seat in battle.command.seats]


def skirmish_events(news: Sequence[News]) -> list[AntaresEvent]:
    """Return the events of the latest skirmish."""
    found: list[AntaresEvent] = []
    for item in news:
        if isinstance(item.fact, events.Engaged):
            found = []
        elif isinstance(item.fact, events.Skirmished):
            found += item.fact.events
    return found


def scene(view: WorldView) -> Scene | None:
    battle = view.world.battle
    if battle is None or battle.dice is None:
        return None
    return Scene(
        battle.dice,
        battle.command.seats,
        title(view, battle.tile),
        miracles.on_cards(battle.miracles),
    )


def title(view: WorldView, tile: Tile) -> str:
    return tr("Battle at {place}", place=place_name(view, tile))


def picture(view: WorldView, news: Sequence[News], names: Sequence[str]) -> Picture | None:
    """Return the dice or the table of the running battle, if it has either."""
    battle = view.world.battle
    facts = [item.fact for item in news]
    if battle is None:
        return None
    short = short_names(names, 30, 260)
    points = [*turning_points(view, facts, short), *miracles.ribbons(battle.miracles, short)]
    if dice := scene(view):
        return dice.draw(strikes_in(dice.battle, facts, events.Engaged)[-3:], names, points)
    if battle.skirmish is None:
        return None
    return antares_pictures.whole_battlefield(
        battle.skirmish,
        skirmish_events(news),
        sides(battle, names),
        points,
        title(view, battle.tile),
    )


def describe(view: WorldView, names: Sequence[str]) -> list[str]:
    battle = view.world.battle
    worked = miracles.lines(view.world.rules, battle.miracles if battle else (), names)
    if dice := scene(view):
        return [*dice.describe(names), *worked]
    if battle is None or battle.skirmish is None:
        return []
    return [*antares_position.describe(battle.skirmish, sides(battle, names)), *worked]


def blows(view: WorldView, news: Sequence[News], names: Sequence[str]) -> list[str]:
    """Tell the latest moves of the running battle. One that is over has its report instead."""
    battle = view.world.battle
    if battle is not None and battle.dice is not None:
        strikes = strikes_in(battle.dice, [item.fact for item in news], events.Engaged)
        bold = [f"**{name}**" for name in sides(battle, names)]
        return [words.strike_line(battle.dice, strike, bold) for strike in strikes[-_LINES:]]
    if battle is not None and battle.skirmish is not None:
        told = skirmish_events(news)
        lines = antares_narration.narrate(battle.skirmish, told, sides(battle, names))
        if any(isinstance(line, Detail) for line in lines):
            return lines
        return [line for line in lines[:-_LINES] if isinstance(line, Headline)] + lines[-_LINES:]
    return []


def with_retreats(news: Sequence[News]) -> list[Fact]:
    """Return the facts. A retreat that does not hold its goal gets that of the march before it."""
    facts = [item.fact for item in news]
    for place, (march, fact) in enumerate(pairwise(facts), 1):
        match march, fact:
            case events.Marched(owner, (_, to)), events.Routed(seat, escaped=True, to=None):
                facts[place] = replace(fact, to=to) if owner == seat else fact
    return facts


def without_past_openings(facts: list[Fact]) -> list[Fact]:
    """Leave out how any battle but the latest began, since each of those has its report."""
    latest = max((n for n, fact in enumerate(facts) if isinstance(fact, events.Engaged)), default=0)
    opening = events.Engaged | events.Proposed | events.Joined | HandedOver
    return [*(fact for fact in facts[:latest] if not isinstance(fact, opening)), *facts[latest:]]


def incident(view: WorldView, fact: Fact, names: Sequence[str]) -> str | None:
    running = view.world.battle
    match fact:
        case events.Engaged(tile, (attacker, defender)) if (
            running and running.tile == tile and running.loser is None
        ):
            return f"⚔ {attack_line(names[attacker], names[defender], place_name(view, tile))}"
        case events.Proposed(seat) if running and not (running.dice or running.skirmish):
            return tr("{player} proposes a skirmish.", player=names[seat])
        case events.Joined(method, worked) if running and running.loser is None:
            told = miracles.lines(view.world.rules, worked, names)
            return "\n".join([*(f"✨ {line}" for line in told), str(_OPENINGS[method])])
        case events.CalledOff(tile):
            return tr("The battle at {place} is called off.", place=place_name(view, tile))
        case events.Routed(seat, lost=lost):
            units = roll_call(view.world.rules, lost)
            losses = tr("Destroyed: {units}.", units=units) if lost else ""
            return sentences("↳", _retreat(view, fact, names[seat]), losses)
        case Delegated() | HandedOver() if isinstance(fact, Delegated) or (
            running and running.loser is None
        ):
            return delegation_line(fact, names)
    return None


def _retreat(view: WorldView, fact: events.Routed, player: str) -> str:
    place = place_name(view, fact.tile)
    if not fact.escaped:
        return tr("{player} has no retreat from {place}.", player=player, place=place)
    if fact.to is None:
        return tr("{player} retreats from {place}.", player=player, place=place)
    goal = place_name(view, fact.to)
    return tr("{player} retreats from {place} to {goal}.", player=player, place=place, goal=goal)
