"""Why an attack's odds are poor, and what would mend them, found by trying the change."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.text.english import counted, either
from rules.deities.battle import odds
from rules.deities.battle.odds import Matchup
from rules.deities.campaign import prospects
from rules.deities.model.abilities import Ability
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import Style
from rules.deities.model.units import Unit
from rules.deities.world import production
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey

_SAMPLES = 60
_GOOD = 0.6


def explained(survey: Survey, army: Army, tile: Tile, *, with_dice: bool) -> str:
    matchup = prospects.facing(survey, army, tile, survey.enemy_units(tile))
    reason = f"{_reason(survey, matchup, with_dice).capitalize()}."
    for words, changed in _remedies(survey, matchup):
        if (chance := _chance(changed, with_dice)) is None:
            return reason
        if chance >= _GOOD:
            return f"{reason} {words}."
    return f"{reason} {_last_resort(survey, matchup)}."


def _chance(matchup: Matchup, with_dice: bool) -> float | None:
    """It is `None` if there has been no time to find it."""
    if not with_dice:
        return odds.chance(matchup, _SAMPLES)
    count = prospects.with_dice(matchup, rough=True)
    return count.share if count.settled else None


def _reason(survey: Survey, matchup: Matchup, with_dice: bool) -> str:
    ours, theirs = matchup.attackers, matchup.defenders
    if odds.cannot_win(matchup):
        return "none of these units can harm them"
    reasons = []
    if matchup.bonus:
        shelter = "its walls add" if matchup.bonus == survey.rules.walls_bonus else "the city adds"
        reasons.append(f"{shelter} {'' if with_dice else f'{matchup.bonus}% '}to their defense")
    if len(theirs) > len(ours):
        reasons.append(f"they are {len(theirs)} to your {len(ours)}")
    elif might(theirs) > might(ours) and not _wounded(ours):
        reasons.append("their units are stronger")
    if any(unit.can(Ability.PRAY) for unit in theirs) and not with_dice:
        reasons.append("they can work miracles")
    if hurt := _wounded(ours):
        reasons.append(f"you have {counted(hurt, 'hurt unit', 'hurt units')}")
    if reasons:
        return ", and ".join(reasons[:2])
    if with_dice:
        return "with dice, numbers count for more than strength"
    return "their defense is high for your attack, and you must destroy them all"


def _wounded(units: tuple[Unit, ...]) -> int:
    return sum(unit.hp < unit.level for unit in units)


def _remedies(survey: Survey, matchup: Matchup) -> Iterator[tuple[str, Matchup]]:
    """Yield what might be done, the quickest first, each with the battle that it would give."""
    ours, theirs = matchup.attackers, matchup.defenders
    if _wounded(ours):
        healed = tuple(replace(unit, hp=unit.level) for unit in ours)
        yield "Heal first, and the odds are with you", replace(matchup, attackers=healed)
    if (soldier := _soldier(survey, ours)) is not None:
        room = survey.rules.stack - len(ours)
        for more in dict.fromkeys(min(room, n) for n in (1, 2, 4, 7, room) if room):
            words = f"With {more}× {soldier.kind.name} more, the odds would be with you"
            yield words, replace(matchup, attackers=(*ours, *[soldier] * more))
    if guns := _guns(survey):
        worn = tuple(replace(unit, hp=1) for unit in theirs)
        words = f"Wear them down first by Bombard ({guns}), which only Bombard can answer"
        yield words, replace(matchup, defenders=worn)


def _soldier(survey: Survey, army: tuple[Unit, ...]) -> Unit | None:
    """Return the best unit on sale that could join the army, and if possible one that it has."""
    rules, flying = survey.rules, army[0].kind.flying
    sold = (u for city in survey.cities for u in production.for_sale(rules, survey.civ, city))
    fit = (u for u in sold if rules.kind(u).flying == flying and rules.kind(u).attack)
    has = {unit.type for unit in army}
    best = max(fit, key=lambda unit: (unit in has, rules.kind(unit).power), default=None)
    return None if best is None else Unit.fresh(rules, best)


def _guns(survey: Survey) -> str:
    kinds = map(survey.rules.kind, production.unit_types(survey.rules, survey.civ, academy=True))
    return either(kind.name for kind in kinds if kind.style is Style.BOMBARD)


def _last_resort(survey: Survey, matchup: Matchup) -> str:
    if len(matchup.attackers) < survey.rules.stack:
        return "It takes a stronger army, or several in turn"
    return "It takes several armies in turn"
