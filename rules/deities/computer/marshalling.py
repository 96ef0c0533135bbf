"""Where the computer's armies go. Every order uses up something, so its turn always ends."""

from rules.deities.computer import site_orders
from rules.deities.computer.attacking import attack
from rules.deities.computer.motive import Motive
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.specialists import SCOUTING_ROUNDS, put_to_work, settle
from rules.deities.computer.walking import (
    free_armies,
    is_safe,
    is_soldiery,
    towards,
    wait,
)
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import ArmyOrder, Board, March, SetStance, Split, Stance, Unload
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile, mask_of, tiles, where
from rules.deities.model.terrain import Terrain
from rules.deities.orders.choices import legal_deeds, merges
from rules.deities.orders.ways import Ways
from rules.deities.world.danger import might

_WORTH_A_FLIGHT, _LANDING = 6, 3


def order_for(outlook: Outlook, army: Army) -> tuple[ArmyOrder, Motive]:
    ways = Ways(outlook.survey, army)
    for motive, idea in (
        (Motive.SETTLE, settle),
        (Motive.RITE, site_orders.celebrate),
        (Motive.CLOSE, site_orders.close),
        (Motive.ATTACK, attack),
        (Motive.THWART, site_orders.thwart),
        (Motive.KEEP_SITE, site_orders.keep),
        (Motive.FERRY, _ferry),
        (Motive.LAND, _raid),
        (Motive.GUARD, _guard),
        (Motive.ERRAND, put_to_work),
        (Motive.GATHER, _gather),
        (Motive.WAR, _make_war),
        (Motive.LAND, _take_land),
        (Motive.SHELTER, _shelter),
    ):
        if order := idea(outlook, army, ways):
            return order, motive
    return wait(army), Motive.NONE


def _guard(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    survey = outlook.survey
    city = survey.city_at(army.tile)
    if city is None or city.owner != survey.seat:
        near = [
            c for c in survey.cities if survey.grid.distance(c.tile, army.tile) <= 2 * army.speed
        ]
        endangered = mask_of(city.tile for city in near if outlook.is_endangered(city))
        return towards(outlook, army, ways, endangered) if is_soldiery(army) else None
    if outlook.is_endangered(city):
        return _unite_to_sally(outlook, army, ways) or wait(army)
    held = any(guard.stance is Stance.HOLDING for guard in outlook.guards(city))
    pikeman = next((unit for unit in army.units if unit.type == "pikeman"), None)
    if held or pikeman is None:
        return None
    if len(army.units) > 1:
        return Split(army.number, (pikeman.id,))
    return SetStance(army.number, Stance.HOLDING)


def _unite_to_sally(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    """Guards merge only to beat an enemy at the gates, or all would be tied down at home."""
    survey, margin = outlook.survey, outlook.temper.outmatched
    ready = (a for a in free_armies(survey) if a.tile == army.tile and a.moves and is_soldiery(a))
    alone = might(army.units) / margin
    together = might(unit for guard in ready for unit in guard.units) / margin
    besiegers = (might(survey.enemy_units(t)) for t in tiles(ways.within(1) & survey.enemy_tiles))
    worthwhile = any(alone < besieger < together for besieger in besiegers)
    return _gather(outlook, army, ways) if worthwhile else None


def _gather(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    survey = outlook.survey
    if not is_soldiery(army) or survey.round <= SCOUTING_ROUNDS or outlook.ending:
        return None
    for merge in merges(survey, army):
        other = survey.army(merge.into)
        free = other.stance is not Stance.HOLDING and other.goal is None and not other.deeds
        priest = len(other.units) == 1 and other.units[0].can(Ability.PRAY)
        if (
            free
            and is_soldiery(other)
            and not priest
            and army.size + other.size <= outlook.temper.field_army
        ):
            return merge
    return None


def _make_war(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    survey, strength = outlook.survey, might(army.units)
    if not is_soldiery(army) or survey.round <= SCOUTING_ROUNDS or outlook.ending:
        return None
    if (objective := outlook.objective(army)) is None:
        return None
    if strength > outlook.temper.outmatched * outlook.resistance(objective) and len(army.units) > 1:
        return towards(outlook, army, ways, survey.grid.within[1][objective])
    if ways.within(1) & survey.claimable & ~survey.enemy_land:
        return None
    stronger = [
        other
        for other in survey.armies
        if other.flying == army.flying
        and other.stance is not Stance.HOLDING
        and is_soldiery(other)
        and not other.units[0].can(Ability.PRAY)
        and (might(other.units), other.number) > (strength, army.number)
        and other.size + army.size <= outlook.temper.field_army
    ]
    rallies = mask_of(other.tile if other.goal is None else other.goal for other in stronger)
    return towards(outlook, army, ways, rallies & ways.within(4))


def _raid(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    """An air army takes no city, and more land than any other."""
    raids = army.flying and is_soldiery(army) and ways.within(army.moves) & outlook.wanted_land
    return _take_land(outlook, army, ways) if raids else None


def _take_land(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    survey, wanted = outlook.survey, outlook.wanted_land
    near = [
        t for t in tiles(wanted & ways.open & ways.within(army.moves)) if is_safe(outlook, army, t)
    ]
    if not near:
        return towards(outlook, army, ways, wanted)

    def harvest(tile: Tile) -> tuple[int, int]:
        path = ways.to(tile)
        taken = sum((wanted >> t & 1) + (survey.enemy_land >> t & 1) for t in path)
        return taken + (survey.terrain[tile] == Terrain.GARDEN), (
            survey.grid.within[1][tile] & wanted
        ).bit_count()

    return March(army.number, max(near[:: 1 + len(near) // 12], key=harvest))


def _shelter(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    survey = outlook.survey
    if is_safe(outlook, army, army.tile) and not survey.is_own_gateway(army.tile):
        return None
    havens = [t for t in tiles(ways.within(army.moves) & ways.open) if is_safe(outlook, army, t)]
    return March(army.number, havens[0]) if havens else None


def _ferry(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    """Slow soldiers ride a carrier towards the enemy."""
    survey, objective = outlook.survey, outlook.objective(army)
    if any(unit.cargo for unit in army.units):
        land = ~where(survey.terrain, Terrain.WATER)
        goal = land if objective is None else land & survey.grid.within[_LANDING][objective]
        unload = Unload(army.number)
        return towards(outlook, army, ways, goal) or (
            unload if unload in legal_deeds(survey, army) else None
        )
    far = objective is not None and survey.grid.distance(army.tile, objective) >= _WORTH_A_FLIGHT
    if (
        not far
        or army.speed > 1
        or not all(u.kind.attack and not u.kind.traits for u in army.units)
    ):
        return None
    if not any(unit.can(Ability.TROOP_CARRIER) for unit in outlook.units):
        return None
    return next((deed for deed in legal_deeds(survey, army) if isinstance(deed, Board)), None)
