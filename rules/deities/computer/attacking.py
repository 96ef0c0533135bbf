"""Which attack the computer makes, if any."""

from rules.deities.battle import odds
from rules.deities.campaign import prospects
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.walking import is_safe
from rules.deities.model.actions import March
from rules.deities.model.grid import Tile, mask_of, tiles
from rules.deities.model.state import Army, Unit
from rules.deities.orders.ways import Ways
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey

_SAMPLES = 20
_FOR_A_CITY, _FOR_A_DEITY = -0.15, 0.2
_CITY_PRIZE, _EMPTY_CITY, _SITE_PRIZE = 60, 100, 60
_ANSWER, _MARGIN = 0.5, 2
_LEAST_WITH_DICE = 0.4


def attack(outlook: Outlook, army: Army, ways: Ways) -> March | None:
    found = gains(outlook, army, ways)
    for tile in sorted(found, key=found.__getitem__, reverse=True):
        if found[tile] > 0 and dares(outlook, army, tile):
            return March(army.number, tile)
    return None


def dares(outlook: Outlook, army: Army, tile: Tile) -> bool:
    """A deity makes no attack that would leave it to a greater enemy."""
    divine = outlook.wary and any(unit.kind.deity for unit in army.units)
    exposed = divine and not (is_safe(outlook, army, tile) or outlook.last_chances >> tile & 1)
    return not (exposed or _spoilt_by_dice(outlook.survey, army, tile))


def gains(outlook: Outlook, army: Army, ways: Ways) -> dict[Tile, float]:
    """Return what the army would gain by each attack that it can make."""
    survey, found = outlook.survey, {}
    home = survey.city_at(army.tile)
    sites = (
        outlook.enemy_sites
        & ways.open
        & ~mask_of(a.goal for a in survey.armies if a.goal is not None)
    )
    for tile in tiles(ways.within(army.moves) & (ways.targets | sites)):
        defenders, city = survey.enemy_units(tile), survey.city_at(tile)
        prize = _CITY_PRIZE if city is not None and not army.flying else 0
        prize += _SITE_PRIZE * (outlook.urgent_sites >> tile & 1) * (1 + bool(survey.claims))
        last_chance = outlook.last_chances >> tile & 1
        needed_at_home = home and outlook.threat(home.tile) > might(defenders)
        if not defenders:
            found[tile] = float(prize) if city is None else _EMPTY_CITY
        elif outlook.temper.foresight and not last_chance:
            found[tile] = _played_out(outlook, army, tile, prize)
        elif last_chance or (might(army.units) > 0.8 * might(defenders) and not needed_at_home):
            chance = odds.chance(odds.as_seen(survey, army.units, tile), _SAMPLES)
            divine = any(unit.kind.deity for unit in army.units)
            enough = outlook.temper.odds + (_FOR_A_DEITY if divine else _FOR_A_CITY if prize else 0)
            enough = 0 if last_chance else enough
            found[tile] = (
                chance * (might(defenders) + prize) + last_chance if chance >= enough else 0
            )
    return found


def _spoilt_by_dice(survey: Survey, army: Army, tile: Tile) -> bool:
    """Attacks are weighed by ranks, but numbers count for more in one that is fought by hand."""
    if not (survey.rules.battles_as_shown and survey.enemy_units(tile)):
        return False
    ahead = prospects.prospect(survey, army, tile)
    return ahead.by_hand and prospects.with_dice(ahead.matchup) < _LEAST_WITH_DICE


def _played_out(outlook: Outlook, army: Army, tile: Tile, prize: int) -> float:
    """Return what an attack gains on average, once the enemy's strongest army has answered it."""
    survey = outlook.survey
    if might(army.units) < 0.7 * might(survey.enemy_units(tile)):
        return 0
    matchup, raiders = odds.as_seen(survey, army.units, tile), outlook.raiders(tile)
    gain = 0.0
    for ours, theirs in odds.survivors(matchup, _SAMPLES):
        gain += (
            _worth(matchup.defenders) - _worth(theirs) - _worth(matchup.attackers) + _worth(ours)
        )
        gain += 0 if theirs else 2 * prize
        if ours and raiders and not theirs and not outlook.last_turn:
            [(left, held)] = odds.survivors(odds.Matchup(survey.rules, raiders, ours), 1)
            gain -= _ANSWER * max(0, _worth(ours) - _worth(held) - _worth(raiders) + _worth(left))
    return gain / _SAMPLES - _MARGIN


def _worth(units: tuple[Unit, ...]) -> float:
    """A wounded unit is worth most of its cost, since it heals."""
    return sum([u.sheet.cost * (1 + u.kind.deity) * (0.6 + 0.4 * u.hp / u.level) for u in units])
