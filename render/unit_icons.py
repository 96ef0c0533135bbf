"""Each unit's icon. One table serves all games, since a unit can fight in another game's battle."""

_ICONS = {
    "airship": "zeppelin",
    "alchemist": "bubbling-flask",
    "archer": "bowman",
    "archon": "angel-wings",
    "assassin": "hooded-assassin",
    "assault-squad": "battle-mech",
    "blessed-mother": "prayer",
    "catapult": "catapult",
    "cavalry": "mounted-knight",
    "collector": "spider-face",
    "demon": "daemon-skull",
    "dragon": "spiked-dragon-head",
    "druid": "sprout",
    "evil-deity": "devil-mask",
    "giant-bat": "evil-bat",
    "good-deity": "sun-priest",
    "griffon": "griffin-symbol",
    "hearth-guard": "guards",
    "heavy-weapon-team": "minigun",
    "holy-virgin": "nun-face",
    "knight": "mounted-knight",
    "levy": "pitchfork",
    "militia": "pitchfork",
    "necromancer": "skull-staff",
    "pikeman": "pikeman",
    "priestess-of-trax": "nun-face",
    "rifle-squad": "space-suit",
    "scouts": "binoculars",
    "settler": "old-wagon",
    "skeleton": "skeleton",
    "sky-barge": "air-balloon",
    "slave": "manacles",
    "soldier": "swordman",
    "spell-spinner": "spider-eye",
    "stalker": "masked-spider",
    "strider": "long-legged-spider",
    "war-drone": "delivery-drone",
    "weaver": "hanging-spider",
    "zombie": "shambling-zombie",
}
_DESIGNED = "anvil-impact"


def icon_of(unit_type: object, chosen: str | None = None) -> str:
    """`chosen` is the icon that a pack gives it. Anything but a known id is a player's own."""
    return chosen or (_ICONS.get(unit_type, _DESIGNED) if isinstance(unit_type, str) else _DESIGNED)
