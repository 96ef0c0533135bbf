"""Which attack the computer makes, if any."""

from rules.deities.battle import odds
from rules.deities.campaign import prospects
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.walking import is_safe
from rules.deities.model.actions import March
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile, tiles
from rules.deities.model.units import Unit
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
    last_chance = outlook.last_chances >> tile & 1
    exposed = army.has_deity and not (is_safe(outlook, army, tile) or last_chance)
    return not (exposed or _spoilt_by_dice(outlook.survey, army, tile))


def gains(outlook: Outlook, army: Army, ways: Ways) -> dict[Tile, float]:
    """Return what the army would gain by each attack that it can make."""
    targets = ways.targets | (outlook.enemy_sites & ways.open & ~outlook.goals)
    found = {tile: _gain(outlook, army, tile) for tile in tiles(ways.within(army.moves) & targets)}
    return {tile: gain for tile, gain in found.items() if gain is not None}


def _gain(outlook: Outlook, army: Army, tile: Tile) -> float | None:
    survey, prize = outlook.survey, _prize(outlook, army, tile)
    if not (defenders := survey.enemy_units(tile)):
        return prize if survey.city_at(tile) is None else _EMPTY_CITY
    if outlook.last_chances >> tile & 1:
        # It is made at any odds.
        return _chance(survey, army, tile) * (might(defenders) + prize) + 1
    if outlook.temper.foresight:
        return _played_out(outlook, army, tile, prize)
    needed_at_home = survey.city_at(army.tile) and outlook.threat(army.tile) > might(defenders)
    if needed_at_home or might(army.units) <= 0.8 * might(defenders):
        return None
    chance = _chance(survey, army, tile)
    return chance * (might(defenders) + prize) if chance >= _enough(outlook, army, prize) else 0


def _prize(outlook: Outlook, army: Army, tile: Tile) -> int:
    survey = outlook.survey
    prize = _CITY_PRIZE if survey.city_at(tile) is not None and not army.flying else 0
    if outlook.urgent_sites >> tile & 1:
        prize += 2 * _SITE_PRIZE if survey.claims else _SITE_PRIZE
    return prize


def _chance(survey: Survey, army: Army, tile: Tile) -> float:
    return odds.chance(odds.as_seen(survey, army.units, tile), _SAMPLES)


def _enough(outlook: Outlook, army: Army, prize: int) -> float:
    """Return the least chance at which it attacks."""
    if army.has_deity:
        return outlook.temper.odds + _FOR_A_DEITY
    return outlook.temper.odds + (_FOR_A_CITY if prize else 0)


def _spoilt_by_dice(survey: Survey, army: Army, tile: Tile) -> bool:
    """Attacks are weighed by ranks, but numbers count for more in one that is fought by hand."""
    if not survey.enemy_units(tile):
        return False
    ahead = prospects.prospect(survey, army, tile)
    return (
        ahead.by_hand and prospects.dice_by_the_rules(ahead.matchup, rough=True) < _LEAST_WITH_DICE
    )


def _played_out(outlook: Outlook, army: Army, tile: Tile, prize: int) -> float:
    """Return what an attack gains on average, once the enemy's strongest army has answered it."""
    survey = outlook.survey
    strength, resistance = might(army.units), might(survey.enemy_units(tile))
    if strength < 0.7 * resistance:
        return 0
    samples = _SAMPLES if strength < 2 * resistance else _SAMPLES // 4
    matchup, raiders = odds.as_seen(survey, army.units, tile), outlook.raiders(tile)
    gain = 0.0
    for ours, theirs in odds.survivors(matchup, samples):
        gain += (
            _worth(matchup.defenders) - _worth(theirs) - _worth(matchup.attackers) + _worth(ours)
        )
        gain += 0 if theirs else 2 * prize
        if ours and raiders and not theirs and not outlook.last_turn:
            [(left, held)] = odds.survivors(odds.Matchup(survey.rules, raiders, ours), 1)
            gain -= _ANSWER * max(0, _worth(ours) - _worth(held) - _worth(raiders) + _worth(left))
    return gain / samples - _MARGIN


def _worth(units: tuple[Unit, ...]) -> float:
    """A wounded unit is worth most of its cost, since it heals."""
    return sum([u.sheet.cost * (1 + u.kind.deity) * (0.6 + 0.4 * u.hp / u.level) for u in units])
