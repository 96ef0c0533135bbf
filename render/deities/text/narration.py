"""What happened, round by round, in a few lines."""

from collections.abc import Sequence

from render.artist import Detail, Headline
from render.deities.text import diplomacy, engagements, orders, outcomes, race, reports, routine
from render.deities.text.standing import numbered
from render.deities.text.words import owner_name, place_name, roll_call, score_sum, sentences
from render.language.words import tr, tr_n
from rules.core.text.phrases import joined, listed
from rules.deities.abilities.record import Told
from rules.deities.abilities.records import CHOSEN
from rules.deities.model import events
from rules.deities.model.actions import March
from rules.deities.model.armies import WILD
from rules.deities.model.events import CityChange, Fact, News
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.kinds import Side
from rules.deities.world.refusals import in_words
from rules.deities.world.score import team_scores
from rules.deities.world.view import WorldView

_ABOUT_THE_RALLY = (Why.RALLY_GONE, Why.RALLY_TAKEN, Why.NO_RALLY)


def narrate(view: WorldView, news: Sequence[News], names: Sequence[str]) -> list[str]:
    """Tell each round's events below the line that begins it.

    Once a turn has ended, what was done as a matter of routine is left to the Report.
    """
    facts = engagements.without_past_openings(engagements.with_retreats(news))
    bold, rounds = [f"**{name}**" for name in names], _by_round(facts)
    ended = any(isinstance(fact, events.TurnEnded | events.RoundBegan) for fact in facts)
    told = [_told(view, some, bold, ended=ended) for some in rounds]
    parts, blows = outcomes.headlined(view, told, engagements.blows(view, news, names), bold)
    lines: list[str] = []
    for place, (some, part) in enumerate(zip(rounds, parts, strict=True)):
        if place:
            # A post lifts its headlines to the top, where they would seem to precede this line.
            lifted = any(
                isinstance(x, Headline) for later in (*parts[place:], blows) for x in later
            )
            lines.append((Detail if lifted else str)(_round_line(view, some[0])))
        lines += [*part, *map(Detail if ended else str, routine.lines(view, some))]
    if any(_ends_the_game(view, fact) for fact in facts):
        # Nothing may stand between the score, which is a headline, and its sums.
        lines = [line if isinstance(line, Headline) else Detail(line) for line in lines]
        return [*lines, *_sums(view, bold)]
    lines += _who_has_played(rounds[-1], bold)
    if (battle := view.world.battle) is not None and battle.loser is not None:
        # The battle's report sums up the losses, so of its own headlines only the score is kept.
        tallies = [line for line in blows if isinstance(line, Headline)]
        told_apart = (line for line in blows if not isinstance(line, Headline))
        return [*told_apart, *lines, *map(Detail, tallies[:-1]), *tallies[-1:]]
    return [*lines, *blows]


def _ends_the_game(view: WorldView, fact: Fact) -> bool:
    if isinstance(fact, events.Fell):
        return view.world.winners is not None
    return isinstance(fact, events.Scored | events.Won)


def _sums(view: WorldView, names: Sequence[str]) -> list[str]:
    """Say what the score of each who is left is made of, the highest first."""
    left = ((names[seat], score) for seat in view.world.living if (score := view.scores[seat]))
    ranked = sorted(left, key=lambda pair: -pair[1].total)
    return [f"- {name} {score_sum(score)}." for name, score in ranked]


def _by_round(facts: Sequence[Fact]) -> list[list[Fact]]:
    """Cut the facts where a round begins. Each part but the first opens with that fact."""
    rounds: list[list[Fact]] = [[]]
    for fact in facts:
        if isinstance(fact, events.RoundBegan):
            rounds.append([])
        rounds[-1].append(fact)
    return rounds


def _round_line(view: WorldView, fact: Fact) -> str:
    assert isinstance(fact, events.RoundBegan)
    if fact.round == view.world.terms.rounds:
        return tr("Round {round}, the last, begins.", round=fact.round)
    return tr("Round {round} begins.", round=fact.round)


def _who_has_played(facts: Sequence[Fact], names: Sequence[str]) -> list[str]:
    players = [names[fact.seat] for fact in facts if isinstance(fact, events.TurnEnded)]
    line = tr_n(
        "{players} has played.", "{players} have played.", len(players), players=listed(players)
    )
    return [line] if players else []


def _told(
    view: WorldView, facts: Sequence[Fact], names: Sequence[str], *, ended: bool
) -> list[outcomes.Line]:
    """Give each fact its line. An attack is told by its battle, and like stops by one line."""
    battles = {fact.tile for fact in facts if isinstance(fact, events.Fought)}
    stopped: dict[Hindrance, dict[int, None]] = {}
    for fact in facts:
        if isinstance(fact, events.Stopped) and fact.army is not None:
            stopped.setdefault(fact.hindrance, {})[fact.army] = None
    fights = (fact for fact in facts if isinstance(fact, events.Fought))
    grounded = next((fight for fight in fights if _is_grounded(view, fight)), None)
    note = tr("Air units cannot take a city.")
    told: list[tuple[Fact, str | None]] = []
    for fact in facts:
        match fact:
            case events.Ordered(March(to=tile)) if tile in battles:
                pass
            case events.Fought():
                report = reports.in_brief(fact, place_name(view, fact.tile), names)
                told.append((fact, sentences(report, note if fact is grounded else "")))
            case events.Stopped(hindrance, army):
                alike = [] if army is None else list(stopped.pop(hindrance, ()))
                told.append((fact, _stop(view, fact, alike) if alike or army is None else None))
            case _:
                told.append((fact, _turn(view, fact, names) or _incident(view, fact, names)))
    return [
        (fact, Detail(line) if ended and routine.is_routine(fact) else line)
        for fact, line in told
        if line
    ]


def _stop(view: WorldView, fact: events.Stopped, armies: Sequence[int]) -> str | None:
    why = in_words(view.world, fact.hindrance)
    if fact.hindrance.why in _ABOUT_THE_RALLY:
        # The line about the point stands for those of all who were on their way to it.
        return None if fact.hindrance.why is Why.NO_RALLY else str(why)
    if armies:
        return stop_line(view, fact.hindrance, armies)
    if fact.city and fact.hindrance.why is Why.NO_FOOD and fact.hindrance.unit:
        unit = view.world.rules.kind(fact.hindrance.unit).label
        return tr("{city} can feed no more, and stops repeating {unit}.", city=fact.city, unit=unit)
    if fact.city:
        return sentences(tr("{name}'s order stops.", name=fact.city), why)
    return sentences(tr("The retreat stops."), why)


def stop_line(view: WorldView, hindrance: Hindrance, armies: Sequence[int]) -> str:
    why = in_words(view.world, hindrance)
    if len(armies) == 1:
        return sentences(tr("Army {number}'s order stops.", number=armies[0]), why)
    return tr(
        "Armies {numbers} stop, and each reports: “{reason}”", numbers=numbered(armies), reason=why
    )


def _turn(view: WorldView, fact: Fact, names: Sequence[str]) -> str | None:
    """Tell of a turn that the game, or an order, has taken."""
    if isinstance(fact, events.Diplomatic):
        return diplomacy.told(view, fact, names)
    if isinstance(fact, events.Deciding):
        return race.told(view, fact, names)
    match fact:
        case events.SidesTaken(sides):
            return sentences(*(_side(n, s) for n, s in zip(names, sides, strict=True) if s))
        case events.StoppedInWords(what, why):
            return sentences(tr("{name}'s order stops.", name=what), why)
        case events.Fell(seat, resigned=True):
            return tr("{player} resigns.", player=names[seat])
        case events.Fell(seat):
            return tr("{player} has no city left, and is out.", player=names[seat])
        case events.Scored(scores):
            return tr("Final score: {scores}.", scores=_ranking(view, scores, names))
    return None


def _side(player: str, side: Side) -> str:
    if side is Side.GOOD:
        return tr("{player} is good.", player=player)
    return tr("{player} is evil.", player=player)


def _ranking(view: WorldView, scores: Sequence[int], names: Sequence[str]) -> str:
    teams = view.world.teams[: len(names)]
    ranks = (
        f"{listed(name for name, its in zip(names, teams, strict=True) if its == team)} {points}"
        for team, points in team_scores(view.world, scores).most_common()
    )
    return str(joined(ranks))


def _incident(view: WorldView, fact: Fact, names: Sequence[str]) -> str | None:
    match fact:
        case events.Ordered(order):
            return orders.confirmed(view, order)
        case events.CityChanged():
            return _city(view, fact, names[fact.owner])
        case events.AbilityUsed():
            return _ability(view, fact, names)
        case events.DemonCame():
            return _demon(view, fact, names)
        case events.DesertSpread(tile):
            return tr("{tile} turns to desert.", tile=view.world.grid.name(tile))
    return engagements.incident(view, fact, names)


def _city(view: WorldView, fact: events.CityChanged, player: str) -> str | None:
    city, tile = fact.name, view.world.grid.name(fact.tile)
    match fact.change:
        case CityChange.FOUNDED:
            return tr("{player} founds {city} at {tile}.", player=player, city=city, tile=tile)
        case CityChange.TAKEN:
            return "🏰 " + tr("{player} takes {cities}.", player=player, cities=city)
        case CityChange.GONE:
            return tr("{city} is no more.", city=city)
        case CityChange.STARVED:
            return tr_n(
                "{city} loses {count} citizen to hunger.",
                "{city} loses {count} citizens to hunger.",
                fact.lost,
                city=city,
            )
        case CityChange.RAVAGED:
            return tr_n(
                "A wild demon ravages {city}, which loses {count} citizen.",
                "A wild demon ravages {city}, which loses {count} citizens.",
                fact.lost,
                city=city,
            )
    return None


def _demon(view: WorldView, fact: events.DemonCame, names: Sequence[str]) -> str:
    tile = view.world.grid.name(fact.tile)
    if fact.owner == WILD:
        return tr("A demon comes through at {tile}, and runs wild.", tile=tile)
    line = tr(
        "A demon comes through at {tile}, and joins {player}.", tile=tile, player=names[fact.owner]
    )
    if fact.eaten is None:
        return line
    return sentences(line, tr("It eats 1× {unit}.", unit=view.world.rules.kind(fact.eaten).label))


def _is_grounded(view: WorldView, fight: events.Fought) -> bool:
    """Whether a city has lost its battle, and still stands because the winners fly."""
    city = view.world.cities.get(fight.tile)
    units = [unit for unit in fight.attackers.units if not unit.raised]
    beaten = fight.winner == 0 or len(fight.defenders.fallen) == len(fight.defenders.units) > 0
    flown = units and all(view.world.rules.kind(unit.type).flying for unit in units)
    kept = city and city.owner == fight.defenders.owner and fight.clash is events.Clash.ATTACK
    return bool(kept and beaten and flown)


def _ability(view: WorldView, fact: events.AbilityUsed, names: Sequence[str]) -> str:
    rules, user = view.world.rules, owner_name(fact.owner, names)
    if fact.user:
        # Translators: the subject of a sentence, as {user} in those about abilities.
        user = tr("{player}'s {unit}", player=user, unit=rules.kind(fact.user).label)
    place, killed = place_name(view, fact.tile), roll_call(rules, fact.killed)
    return sentences(CHOSEN[fact.ability].news(Told(user, place, fact.amount, killed, rules)))
