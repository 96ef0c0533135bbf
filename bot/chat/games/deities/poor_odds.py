"""Why an attack's odds are poor, and what would mend them, found by trying the change."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from render.deities.text.words import sentences
from render.language.words import tr, tr_n
from rules.core.text.phrases import either
from rules.deities.battle import odds
from rules.deities.battle.odds import Matchup
from rules.deities.battle.sampling import sampled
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
    reasons = sentences(*islice(_reasons(survey, matchup, with_dice), 2)) or _in_general(
        survey, with_dice
    )
    for words, changed in _remedies(survey, matchup):
        if (chance := _chance(changed, with_dice)) is None:
            return reasons
        if chance >= _GOOD:
            return sentences(reasons, words)
    return sentences(reasons, _last_resort(survey, matchup))


def _chance(matchup: Matchup, with_dice: bool) -> float | None:
    """Return the chance to win, or `None` if there has been no time to find it."""
    count = prospects.with_dice(matchup, rough=True) if with_dice else sampled(matchup, _SAMPLES)
    return count.share if count.settled else None


def _reasons(survey: Survey, matchup: Matchup, with_dice: bool) -> Iterator[str]:
    ours, theirs = matchup.attackers, matchup.defenders
    if odds.cannot_win(matchup):
        yield tr("None of these units can harm them.")
        return
    if matchup.bonus:
        yield _shelter(survey, matchup.bonus, with_dice)
    if len(theirs) > len(ours):
        yield tr("They are {theirs} to your {ours}.", theirs=len(theirs), ours=len(ours))
    elif might(theirs) > might(ours) and not _wounded(ours):
        yield tr("Their units are stronger.")
    if any(unit.can(Ability.PRAY) for unit in theirs) and (survey.rules.by_hand or not with_dice):
        yield tr("They can work miracles.")
    if hurt := _wounded(ours):
        yield tr_n("You have {count} hurt unit.", "You have {count} hurt units.", hurt)


def _shelter(survey: Survey, bonus: int, with_dice: bool) -> str:
    walled = bonus == survey.rules.walls_bonus
    if with_dice:
        return tr("Its walls shelter them.") if walled else tr("The city shelters them.")
    if walled:
        return tr("Its walls add {percent}% to their defense.", percent=bonus)
    return tr("The city adds {percent}% to their defense.", percent=bonus)


def _in_general(survey: Survey, with_dice: bool) -> str:
    if with_dice and survey.rules.by_hand:
        return tr("Their dice are likely to count for more than yours.")
    if with_dice:
        return tr("With dice, numbers count for more than strength.")
    return tr("Their defense is high for your attack, and you must destroy them all.")


def _wounded(units: tuple[Unit, ...]) -> int:
    return sum(unit.hp < unit.level for unit in units)


def _remedies(survey: Survey, matchup: Matchup) -> Iterator[tuple[str, Matchup]]:
    """Yield what might be done, the quickest first, each with the battle that it would give."""
    ours, theirs = matchup.attackers, matchup.defenders
    if _wounded(ours):
        healed = tuple(replace(unit, hp=unit.level) for unit in ours)
        yield tr("Heal first, and the odds are with you."), replace(matchup, attackers=healed)
    if (soldier := _soldier(survey, ours)) is not None:
        room = survey.rules.stack - len(ours)
        for more in dict.fromkeys(min(room, n) for n in (1, 2, 4, 7, room) if room):
            words = tr(
                "With {number}× {unit} more, the odds would be with you.",
                number=more,
                unit=soldier.kind.label,
            )
            yield words, replace(matchup, attackers=(*ours, *[soldier] * more))
    if guns := _guns(survey):
        worn = tuple(replace(unit, hp=1) for unit in theirs)
        words = tr(
            "Wear them down first by Bombard ({units}), which only Bombard can answer.", units=guns
        )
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
    return str(either(kind.label for kind in kinds if kind.style is Style.BOMBARD))


def _last_resort(survey: Survey, matchup: Matchup) -> str:
    if len(matchup.attackers) < survey.rules.stack:
        return tr("It takes a stronger army, or several in turn.")
    return tr("It takes several armies in turn.")
