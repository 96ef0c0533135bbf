"""The computer's orders for armies that raise, keep, take and close shrines and gateways."""

from rules.deities.computer import rites
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.walking import is_soldiery, towards, wait
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import ArmyOrder, March, Split
from rules.deities.model.armies import Army
from rules.deities.model.claims import RAISING
from rules.deities.model.grid import Mask, mask_of, tiles, where
from rules.deities.model.terrain import Terrain
from rules.deities.orders.deeds import free_faith
from rules.deities.orders.ways import Ways
from rules.deities.world.danger import might

_TURNS_TO_THWART = 5


def celebrate(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    """A priest who is to raise a site prays and waits in a Temple, and then goes out."""
    priest = next((unit for unit in rites.celebrants(outlook) if unit in army.units), None)
    if priest is None:
        return None
    if len(army.units) > 1:
        return Split(army.number, (priest.id,))
    ready = any(map(priest.can, RAISING.values()))
    wanted = (ready and rites.places_to_raise(outlook, army)) or outlook.temples
    near = ways.nearest(wanted & ways.open & ways.within(army.moves))
    if near is not None and not wanted >> army.tile & 1:
        return March(army.number, near)
    return towards(outlook, army, ways, wanted) or wait(army)


def to_close(outlook: Outlook, army: Army) -> Mask:
    """Return the gateways in the heartland that this army could close, if it stood on them."""
    survey = outlook.survey
    if not any(unit.can(Ability.CLOSE_DEMONIC_GATEWAY) for unit in army.units):
        return 0
    gateways = where(survey.terrain, Terrain.GATEWAY) & survey.heartland
    return mask_of(tile for tile in tiles(gateways) if not survey.is_partners_land(tile))


def closers_last(outlook: Outlook, armies: list[Army]) -> list[Army]:
    """Whoever could close a gateway waits for the others to clear it."""
    return sorted(armies, key=lambda army: bool(to_close(outlook, army)))


def close(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    """Step onto a gateway that others have cleared, or else keep near enough for that."""
    survey, gateways = outlook.survey, to_close(outlook, army)
    if not gateways or free_faith(survey) < survey.rules.faith[Ability.CLOSE_DEMONIC_GATEWAY]:
        return None
    if (tile := ways.nearest(gateways & ways.open & ways.within(army.moves))) is not None:
        return March(army.number, tile)
    if len(army.units) > 1:
        return None
    return towards(outlook, army, ways, survey.grid.spread(survey.grid.spread(gateways)))


def thwart(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    """Make for the sites of an enemy who is about to win by faith. Against a claim, at any risk."""
    if (
        not outlook.urgent_sites
        or army.units[0].is_priest
        or not all(u.kind.attack for u in army.units)
    ):
        return None
    survey, strength = outlook.survey, might(army.units)
    sites = tiles(outlook.urgent_sites & ways.within(_TURNS_TO_THWART * army.speed))
    site = ways.nearest(
        mask_of(t for t in sites if survey.claims or outlook.resistance(t) <= strength)
    )
    if site is None:
        return None
    if not survey.claims:
        return towards(outlook, army, ways, survey.grid.within[ways.targets >> site & 1][site])
    steps = [tile for tile in ways.to(site)[: army.moves] if ways.open >> tile & 1]
    return March(army.number, steps[-1]) if steps else None


def keep(outlook: Outlook, army: Army, ways: Ways) -> ArmyOrder | None:
    if army.units[0].is_priest or not is_soldiery(army):
        return None
    needy = rites.sites_to_guard(outlook, army)
    if needy >> army.tile & 1:
        return wait(army)
    return towards(outlook, army, ways, needy & ways.within(2 * army.speed)) if needy else None
