"""Each unit's icon, and each owner's colour."""

from render.palette import SEATS, Colour
from rules.deities.world.kinds import UnitType
from rules.deities.world.state import WILD, Owner

ICONS = {
    "airship": "zeppelin",
    "archer": "bowman",
    "catapult": "catapult",
    "militia": "pitchfork",
    "pikeman": "pikeman",
    "settler": "old-wagon",
    "assassin": "hooded-assassin",
    "evil-deity": "devil-mask",
    "demon": "daemon-skull",
    "dragon": "spiked-dragon-head",
    "giant-bat": "evil-bat",
    "necromancer": "skull-staff",
    "slave": "manacles",
    "archon": "angel-wings",
    "blessed-mother": "prayer",
    "good-deity": "sun-priest",
    "griffon": "griffin-symbol",
    "hearth-guard": "guards",
    "holy-virgin": "nun-face",
    "knight": "mounted-knight",
    "skeleton": "skeleton",
    "zombie": "shambling-zombie",
    "druid": "sprout",
    "sky-barge": "air-balloon",
}
_DESIGNED = "anvil-impact"
_WILD: Colour = (190, 150, 255)


def icon_of(unit_type: UnitType) -> str:
    return ICONS[unit_type] if isinstance(unit_type, str) else _DESIGNED


def colour_of(owner: Owner) -> Colour:
    return _WILD if owner == WILD else SEATS[owner]
