"""Why an army is not offered something that it might be expected to do."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from render.deities.text.orders import STANCE_NAMES
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.deities.abilities.records import CHOSEN
from rules.deities.abilities.settling import check_city_limit
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import ROAMING, Deed, Destination, Duty, Use
from rules.deities.model.armies import Army, Mission
from rules.deities.model.grid import Tile
from rules.deities.model.units import Unit
from rules.deities.orders import deeds, journeys
from rules.deities.orders.army_orders import check_mobile, settler_in
from rules.deities.orders.standing import missions
from rules.deities.world.survey import Survey

_NEAR = 3


def at_a_glance(survey: Survey, army: Army, site: Tile | None) -> list[str]:
    """Return what is missed most: moving, settling and claiming land."""
    if why := _refused(partial(check_mobile, army)):
        return [why]
    if settler_in(army) and site is None:
        why = _refused(partial(check_city_limit, survey))
        return [why or tr("No safe site is near. Move it, and then Build City.")]
    return []


def in_full(survey: Survey, army: Army, legal: list[Deed]) -> Iterator[str]:
    for stance in ROAMING:
        if why := _refused(partial(journeys.check_stance, survey, army, stance)):
            yield f"**{STANCE_NAMES[stance]}**: {why}"
    near = (a for a in survey.armies if 0 < survey.grid.distance(a.tile, army.tile) <= _NEAR)
    if army.speed:
        for other in islice(near, _NEAR):
            mission = Mission(Duty.GATHER, Destination(army=other.number))
            if why := _refused(partial(missions.check, survey, army, mission)):
                yield f"**{tr('Join army {number}', number=other.number)}**: {why}"
    told = {deed.ability for deed in legal if isinstance(deed, Use)}
    for unit in sorted(army.units, key=lambda unit: unit.spent):
        for ability in (a for a in unit.abilities if a in CHOSEN and a not in told):
            told.add(ability)
            if why := _why_not(survey, army, unit, ability):
                yield f"**{ability.label}**: {why}"


def _why_not(survey: Survey, army: Army, unit: Unit, ability: Ability) -> str:
    """An ability that is aimed is tried on the likeliest target."""
    planned = deeds.after_orders(survey, army)
    beside = survey.grid.neighbours[planned.tile] if CHOSEN[ability].aimed else ()
    enemies = sorted((t for t in beside if survey.hostile >> t & 1), key=survey.terrain.__getitem__)
    use = Use(army.number, unit.id, ability, next(iter(enemies), None))
    return _refused(partial(deeds.check_order, survey, planned, use))


def _refused(check: Callable[[], object]) -> str:
    try:
        check()
    except Refusal as refusal:
        return str(refusal)
    return ""
