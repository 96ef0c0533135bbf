"""Where the computer's armies go. Every order uses up something, so its turn always ends."""

from rules.core.refusal import Refusal
from rules.deities.actions import ArmyOrder, Move, SetStance, Split, Stance
from rules.deities.battle import odds
from rules.deities.computer.outlook import Outlook, might
from rules.deities.orders.army_orders import settler_in
from rules.deities.orders.choices import merges
from rules.deities.orders.routes import Routes
from rules.deities.orders.sites import best_site
from rules.deities.world.abilities import PRAYER_FAITH, PRAYER_LIMIT, Ability
from rules.deities.world.grid import Mask, Tile, mask_of, tiles, where
from rules.deities.world.state import Army, Holding
from rules.deities.world.terrain import Terrain

_SAMPLES = 20
_GOOD_ODDS, _DEITY_ODDS, _CITY_ODDS = 0.7, 0.9, 0.55
_OUTMATCHED = 1.3
_FIELD_ARMY = 9
_SCOUTING_ROUNDS = 5


def order_for(outlook: Outlook, army: Army) -> ArmyOrder:
    routes = Routes(outlook.survey, army)
    for idea in (_settle, _attack, _guard, _run_errand, _gather, _make_war, _take_land, _shelter):
        if order := idea(outlook, army, routes):
            return order
    return _wait(army)


def _wait(army: Army) -> SetStance:
    return SetStance(army.number, Stance.WAITING)


def _is_soldiery(army: Army) -> bool:
    return all(u.kind.attack and not u.kind.deity and u.type != "militia" for u in army.units)


def _settle(outlook: Outlook, army: Army, routes: Routes) -> ArmyOrder | None:
    site = settler_in(army) and best_site(outlook.survey, army)
    return (
        Move(army.number, site, settle=True)
        if isinstance(site, int) and site != army.tile
        else None
    )


def _attack(outlook: Outlook, army: Army, routes: Routes) -> ArmyOrder | None:
    survey, gains = outlook.survey, {}
    home = survey.city_at(army.tile)
    for tile in tiles(routes.within(army.moves) & routes.targets):
        defenders, city = survey.enemy_units(tile), survey.city_at(tile)
        prize = 60 * (city is not None and not army.flying)
        if not defenders:
            gains[tile] = 100.0 * (city is not None)
        elif might(army.units) > 0.8 * might(defenders) and not (
            home and outlook.threat(home.tile) > might(defenders)
        ):
            chance = odds.chance(odds.as_seen(survey, army.units, tile), _SAMPLES)
            divine = any(unit.kind.deity for unit in army.units)
            enough = _DEITY_ODDS if divine else _CITY_ODDS if prize else _GOOD_ODDS
            gains[tile] = chance * (might(defenders) + prize) * (chance >= enough)
    best = max(gains, key=gains.__getitem__, default=None)
    return Move(army.number, best) if best is not None and gains[best] else None


def _guard(outlook: Outlook, army: Army, routes: Routes) -> ArmyOrder | None:
    survey = outlook.survey
    city = survey.city_at(army.tile)
    if city is None or city.owner != survey.seat:
        near = [
            c for c in survey.cities if survey.grid.distance(c.tile, army.tile) <= 2 * army.speed
        ]
        endangered = mask_of(city.tile for city in near if outlook.is_endangered(city))
        return _towards(outlook, army, routes, endangered) if _is_soldiery(army) else None
    if outlook.is_endangered(city):
        return _wait(army)
    held = any(guard.stance is Stance.HOLDING for guard in outlook.guards(city))
    pikeman = next((unit for unit in army.units if unit.type == "pikeman"), None)
    if held or pikeman is None:
        return None
    if len(army.units) > 1:
        return Split(army.number, (pikeman.id,))
    return SetStance(army.number, Stance.HOLDING)


def _run_errand(outlook: Outlook, army: Army, routes: Routes) -> ArmyOrder | None:
    """Send the special units where their abilities work."""
    survey, leader = outlook.survey, army.units[0]
    if len(army.units) > 1:
        return None
    temples = mask_of(city.tile for city in survey.cities if Holding.TEMPLE in city.holdings)
    wanted: Mask = 0
    if leader.can(Ability.LABOR_IN_CITY):
        wanted = mask_of(city.tile for city in survey.cities if city.slaves < city.citizens)
    elif leader.can(Ability.CLOSE_DEMONIC_GATEWAY) and leader.hp == leader.level:
        wanted = where(survey.terrain, Terrain.GATEWAY) & routes.within(2 * army.speed)
    if leader.can(Ability.PRAY) and not wanted:
        priests = [unit for unit in outlook.units if unit.can(Ability.PRAY) and not unit.kind.deity]
        high_priest = leader is min(priests, key=lambda unit: unit.id, default=None)
        devout = (
            leader.morale < PRAYER_LIMIT and survey.civ.faith >= 2 * PRAYER_FAITH * leader.morale
        )
        if (high_priest or devout or leader.hp == 1) and survey.round > _SCOUTING_ROUNDS // 2:
            wanted = temples
    if wanted >> army.tile & 1:
        return _wait(army)
    return _towards(outlook, army, routes, wanted)


def _gather(outlook: Outlook, army: Army, routes: Routes) -> ArmyOrder | None:
    survey = outlook.survey
    if not _is_soldiery(army) or survey.round <= _SCOUTING_ROUNDS or outlook.ending:
        return None
    for merge in merges(survey, army):
        other = survey.army(merge.into)
        free = other.stance is not Stance.HOLDING and other.goal is None and not other.deeds
        priest = len(other.units) == 1 and other.units[0].can(Ability.PRAY)
        if free and _is_soldiery(other) and not priest and army.size + other.size <= _FIELD_ARMY:
            return merge
    return None


def _make_war(outlook: Outlook, army: Army, routes: Routes) -> ArmyOrder | None:
    survey, strength = outlook.survey, might(army.units)
    if not _is_soldiery(army) or survey.round <= _SCOUTING_ROUNDS or outlook.ending:
        return None
    if (objective := outlook.objective(army)) is None:
        return None
    if strength > _OUTMATCHED * outlook.resistance(objective) and len(army.units) > 1:
        return _towards(outlook, army, routes, survey.grid.within[1][objective])
    if routes.within(1) & survey.claimable & ~survey.enemy_land:
        return None
    stronger = [
        other
        for other in survey.armies
        if other.flying == army.flying
        and other.stance is not Stance.HOLDING
        and _is_soldiery(other)
        and not other.units[0].can(Ability.PRAY)
        and (might(other.units), other.number) > (strength, army.number)
        and other.size + army.size <= _FIELD_ARMY
    ]
    rallies = mask_of(other.tile if other.goal is None else other.goal for other in stronger)
    return _towards(outlook, army, routes, rallies & routes.within(4))


def _take_land(outlook: Outlook, army: Army, routes: Routes) -> ArmyOrder | None:
    survey = outlook.survey
    wanted = survey.claimable | where(survey.terrain, Terrain.UNEXPLORED)
    wanted &= ~mask_of(other.goal for other in survey.armies if other.goal is not None)
    near = [
        t
        for t in tiles(wanted & routes.open & routes.within(army.moves))
        if _safe(outlook, army, t)
    ]
    if not near:
        return _towards(outlook, army, routes, wanted)

    def harvest(tile: Tile) -> tuple[int, int]:
        path = routes.to(tile)
        taken = sum((wanted >> t & 1) + (survey.enemy_land >> t & 1) for t in path)
        return taken + (survey.terrain[tile] == Terrain.GARDEN), (
            survey.grid.within[1][tile] & wanted
        ).bit_count()

    return Move(army.number, max(near[:: 1 + len(near) // 12], key=harvest))


def _shelter(outlook: Outlook, army: Army, routes: Routes) -> ArmyOrder | None:
    survey = outlook.survey
    if _safe(outlook, army, army.tile) and not survey.is_own_gateway(army.tile):
        return None
    havens = [t for t in tiles(routes.within(army.moves) & routes.open) if _safe(outlook, army, t)]
    return Move(army.number, havens[0]) if havens else None


def _safe(outlook: Outlook, army: Army, tile: Tile) -> bool:
    if outlook.survey.terrain[tile] == Terrain.CITY:
        return True
    caution = 1 / _OUTMATCHED if any(unit.kind.deity for unit in army.units) else _OUTMATCHED
    return outlook.threat(tile) <= caution * might(army.units)


def _towards(outlook: Outlook, army: Army, routes: Routes, wanted: Mask) -> Move | None:
    """Go as far as is safe this turn towards the nearest of some tiles."""
    if wanted >> army.tile & 1 or (goal := routes.nearest(wanted & routes.open)) is None:
        return None
    try:
        path = routes.to(goal)[: army.moves]
    except Refusal:
        return None
    safe = (tile for tile in reversed(path) if _safe(outlook, army, tile))
    return next((Move(army.number, tile) for tile in safe), None)
