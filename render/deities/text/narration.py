"""What happened, in a few lines, with routine growth in one."""

from collections import Counter
from collections.abc import Iterator, Sequence

from render.artist import Headline
from render.deities.text import diplomacy, engagements, orders, outcomes, race, reports
from render.deities.text.standing import army_numbers
from render.deities.text.words import owner_name, place_name, roll_call, score_sum
from render.language.words import tr
from rules.core.text.english import counted, listed, plural
from rules.deities.abilities.record import Told
from rules.deities.abilities.records import CHOSEN
from rules.deities.model import events
from rules.deities.model.abilities import Ability
from rules.deities.model.armies import WILD
from rules.deities.model.events import CityChange, Fact, News
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.world.production import item_name
from rules.deities.world.refusals import in_words
from rules.deities.world.score import team_scores
from rules.deities.world.view import WorldView

_IN_ORDER = 5
"""A longer story leads with its weightiest lines, since a panel may not hold it all."""
_CITY_LINES = {
    CityChange.FOUNDED: "{owner} founds {city} at {tile}.",
    CityChange.STARVED: "{city} loses {lost} to hunger.",
    CityChange.TAKEN: "🏰 {owner} takes {city}.",
    CityChange.RAVAGED: "A wild demon ravages {city}, which loses {lost}.",
    CityChange.GONE: "{city} is no more.",
}
_ABOUT_THE_RALLY = (Why.RALLY_GONE, Why.RALLY_TAKEN, Why.NO_RALLY)
_WEIGHTY = (
    events.SidesTaken,
    events.Fought,
    events.Stopped,
    events.StoppedInWords,
    events.Fell,
    events.Scored,
    events.OfferClosed,
    events.PactMade,
    events.PactEnded,
)


def narrate(view: WorldView, news: Sequence[News], names: Sequence[str]) -> list[str]:
    facts = engagements.without_past_openings(engagements.with_retreats(news))
    bold = [f"**{name}**" for name in names]
    told = [(f, line) for f in facts if (line := _turn(view, f, bold) or _incident(view, f, bold))]
    told = _like_stops_as_one(view, told)
    if len(told) > _IN_ORDER:
        told.sort(key=lambda pair: not isinstance(pair[0], _WEIGHTY))
    lines, blows = outcomes.headlined(view, told, engagements.blows(view, news, names), bold)
    if any(isinstance(fact, events.Scored | events.Won) for fact in facts):
        sums = zip(bold, view.scores, view.world.civs, strict=True)
        return [
            *lines,
            *(f"- {name} {score_sum(s)}." for name, s, civ in sums if s and not civ.out),
        ]
    if (battle := view.world.battle) is not None and battle.loser is not None:
        tallies = [line for line in blows if isinstance(line, Headline)]
        moves = [line for line in blows if not isinstance(line, Headline)]
        return [*moves, *lines, *tallies, *_routine(view, facts, bold)]
    return [*lines, *_routine(view, facts, bold), *blows]


def _like_stops_as_one(view: WorldView, told: list[tuple[Fact, str]]) -> list[tuple[Fact, str]]:
    armies: dict[Hindrance, list[int]] = {}
    for fact, _ in told:
        if isinstance(fact, events.Stopped) and fact.army is not None:
            armies.setdefault(fact.hindrance, []).append(fact.army)
    kept = []
    for fact, line in told:
        alike = armies.get(fact.hindrance, []) if isinstance(fact, events.Stopped) else []
        if not isinstance(fact, events.Stopped) or len(alike) < 2:
            kept.append((fact, line))
        elif fact.army == alike[0]:
            why = in_words(view.world, fact.hindrance)
            kept.append(
                (fact, f"{army_numbers(alike).capitalize()} stop, and each reports: “{why}”")
            )
    return kept


def _turn(view: WorldView, fact: Fact, names: Sequence[str]) -> str | None:
    """Tell of a turn that the game, or an order, has taken."""
    if isinstance(fact, events.Diplomatic):
        return diplomacy.told(view, fact, names)
    if isinstance(fact, events.Deciding):
        return race.told(view, fact, names)
    match fact:
        case events.SidesTaken(sides):
            taken = zip(names, sides, strict=True)
            return ", ".join(f"{n} is {str(side.label).lower()}" for n, side in taken if side) + "."
        case events.Stopped(hindrance) if hindrance.why in _ABOUT_THE_RALLY:
            # The line about the point stands for those of all who were on their way to it.
            return None if hindrance.why is Why.NO_RALLY else str(in_words(view.world, hindrance))
        case events.Stopped(hindrance, army, city):
            what = f"Army {army}" if army is not None else city or "The retreat"
            return f"{what}'s order stops. {in_words(view.world, hindrance)}"
        case events.StoppedInWords(what, why):
            return f"{what}'s order stops. {why}"
        case events.Fell(seat, resigned):
            return f"{names[seat]} {'resigns' if resigned else 'has no city left, and is out'}."
        case events.Scored(scores):
            return f"Final score: {_ranking(view, scores, names)}."
    return None


def _ranking(view: WorldView, scores: Sequence[int], names: Sequence[str]) -> str:
    teams = view.world.teams[: len(names)]
    ranks = (
        f"{listed(name for name, its in zip(names, teams, strict=True) if its == team)} {points}"
        for team, points in team_scores(view.world, scores).most_common()
    )
    return ", ".join(ranks)


def _incident(view: WorldView, fact: Fact, names: Sequence[str]) -> str | None:
    grid = view.world.grid
    match fact:
        case events.Ordered(order):
            return orders.confirmed(view, order)
        case events.Fought():
            return reports.in_brief(fact, place_name(view, fact.tile), names) + _grounded(
                view, fact
            )
        case events.CityChanged() if fact.change in _CITY_LINES:
            return _CITY_LINES[fact.change].format(
                owner=names[fact.owner],
                city=fact.name,
                tile=grid.name(fact.tile),
                lost=counted(fact.lost, "citizen", "citizens"),
            )
        case events.AbilityUsed():
            return _ability(view, fact, names)
        case events.DemonCame(tile, owner, eaten):
            meal = f"eats the {view.world.rules.kind(eaten).name} and " if eaten else ""
            fate = "runs wild" if owner == WILD else f"{meal}joins {names[owner]}"
            return f"A demon comes through at {grid.name(tile)}, and {fate}."
        case events.DesertSpread(tile):
            return f"{grid.name(tile)} turns to desert."
    return engagements.incident(view, fact, names)


def _grounded(view: WorldView, fight: events.Fought) -> str:
    """Explain a city that has lost its battle and still stands."""
    city, units = view.world.cities.get(fight.tile), fight.attackers.units
    beaten = fight.winner == 0 or len(fight.defenders.fallen) == len(fight.defenders.units) > 0
    flown = units and all(view.world.rules.kind(unit.type).flying for unit in units)
    kept = city and city.owner == fight.defenders.owner and fight.clash is events.Clash.ATTACK
    return " Air units cannot take a city." if kept and beaten and flown else ""


def _ability(view: WorldView, fact: events.AbilityUsed, names: Sequence[str]) -> str | None:
    rules, user = view.world.rules, owner_name(fact.owner, names)
    if fact.user:
        user = tr("{player}'s {unit}", player=user, unit=rules.kind(fact.user).label)
    place, killed = place_name(view, fact.tile), roll_call(rules, fact.killed)
    line = CHOSEN[fact.ability].news(Told(user, place, fact.amount, killed, rules))
    return None if line is None else str(line)


def _routine(view: WorldView, facts: Sequence[Fact], names: Sequence[str]) -> Iterator[str]:
    grown = [
        f"{fact.name} to {fact.citizens}"
        for fact in facts
        if isinstance(fact, events.CityChanged) and fact.change is CityChange.GREW
    ]
    if grown:
        yield f"Growing: {', '.join(grown)}."
    used = (fact for fact in facts if isinstance(fact, events.AbilityUsed))
    if joined := [place_name(view, f.tile) for f in used if f.ability is Ability.JOIN_CITY]:
        gains = (f"{count} in {city}" for city, count in Counter(joined).items())
        yield f"New citizens: {', '.join(gains)}."
    for bought, verb in ((False, "Built"), (True, "Bought")):
        made = [f for f in facts if isinstance(f, events.Produced) and f.bought == bought]
        if made:
            things = (f"{item_name(view.world.rules, f.item)} in {f.city}" for f in made)
            yield f"{verb}: {', '.join(things)}."
    ended = dict.fromkeys(names[fact.seat] for fact in facts if isinstance(fact, events.TurnEnded))
    rounds = [fact.round for fact in facts if isinstance(fact, events.RoundBegan)]
    closing = [f"{listed(ended)} {plural('has', 'have', len(ended))} played."] if ended else []
    if rounds:
        last = ", the last," if rounds[-1] == view.world.terms.rounds else ""
        closing.append(f"Round {rounds[-1]}{last} begins.")
    if closing:
        yield " ".join(closing)
