"""What a pack's file comes to, and how a mistake in one is named."""

import tomllib
from copy import deepcopy
from random import Random

import pytest

from bot.registry import GAMES
from render.pack_template import template
from render.unit_icons import icon_of
from rules.core.packs.changes import changes
from rules.core.packs.icons import ICONS
from rules.core.packs.mistakes import PackReason
from rules.core.packs.parsing import LARGEST_PACK_FILE
from rules.core.refusal import Refusal
from rules.core.ruleset import PACK, RulesetId
from rules.siege.ruleset import RULESETS as SIEGE
from tests.harness.scripting import refused
from tests.packs.making import EXAMPLES, as_toml, file_of, rules_under, stored
from tests.tools.rasterise_icons import credited_icons

every_game = pytest.mark.parametrize("game_id", GAMES)
OGRE = "name='Ogre'\nspecies='humans'\nattack=2\ndefense=3\nlife=2\npoints=5\n"
BEAST = "side='evil'\nattack=2\ndefense=3\nheal_rate=1\nmovement=2\n"


def told(game_id, text):
    return list(map(str, changes(GAMES[game_id].game.packs, rules_under(game_id, text))))


def test_a_pack_changes_what_it_names_and_leaves_the_standard_rules_alone():
    rules = rules_under("siege", "[units.militia]\ndefense = 4")

    assert (rules.units["militia"].defense, rules.units["militia"].life) == (4, 1)
    assert SIEGE.newest.units["militia"].defense == 3
    assert rules.armies == SIEGE.newest.armies
    assert told("siege", "[units.militia]\ndefense = 4") == ["Militia: defense 3 → 4"]


@every_game
def test_the_standard_ruleset_as_a_pack_changes_nothing_and_has_every_key(game_id):
    packs = GAMES[game_id].game.packs
    text = template(packs)

    assert packs.read(text.encode()) == stored(game_id, "")
    assert tomllib.loads(text).keys() == {"game", "name", *packs.fields}


def test_a_cost_in_deities_follows_from_the_designers_table_unless_it_is_set():
    edited = template(GAMES["deities"].game.packs).replace("attack = 3\n", "attack = 5\n")
    knight = rules_under("deities", edited.partition('"deities"')[2]).sheet("knight")
    pinned = rules_under("deities", "units.knight = { attack = 5, cost = 13 }").sheet("knight")
    beast = rules_under("deities", f"costs.defense = 3\n[units.beast]\nname='Beast'\n{BEAST}")

    assert (knight.cost, pinned.cost) == (5 + 3 * 2 + 1 + 3, 13)
    assert beast.sheet("beast").cost == 2 + 3 * 3 + 1 + 3
    assert told("deities", "units.knight.defense = 4") == ["Knight: defense 3 → 4, cost 13 → 15"]


def test_a_price_or_the_intensity_modifiers_replace_the_standard_ones_whole():
    soldier = rules_under("siege", "units.soldier.cost = { milk = 2, metal = 0 }").units["soldier"]

    assert soldier.cost == {"milk": 2}
    assert rules_under("antares", "intensity_modifiers = { 9 = 2 }").intensity_modifiers == {9: 2}
    assert rules_under("deities", "mana_yield = { P = 3 }").mana_yield == {"G": 1, "P": 3}


def test_a_standard_army_that_no_longer_fits_is_cut_down_and_the_list_says_so():
    # Two Archers and three Soldiers would be 6 + 12, and a Militia 1.
    assert told("siege", "units.soldier.points = 4")[1] == (
        "Armies, Wardens: 2× Archer, 2× Soldier, 2× Militia"
    )
    assert rules_under("antares", "points = 30").forces["Line"] == ("rifle-squad",) * 3


def test_armies_are_added_filled_up_and_dropped():
    rules = rules_under("siege", f"armies = {{ Brood = [], Ox = ['Ogre'] }}\n[units.ogre]\n{OGRE}")

    assert list(rules.armies) == ["Wardens", "Riders", "Chapel", "Hunters", "Ox"]
    assert rules.armies["Ox"] == ("ogre", *["militia"] * 5)


def test_a_special_a_faction_and_a_limit_can_be_taken_away():
    alchemist = "units.alchemist = { special = 'none', faction = 'none' }"
    unit = rules_under("siege", alchemist).units["alchemist"]

    assert (unit.special, unit.faction) == (None, None)
    assert rules_under("antares", "units.war-drone.limit = 0").units["war-drone"].limit is None


CLEAN = (
    'game = "siege"\nname = "Fête à l\'été"\n\n[units.priestess-of-trax]\nspecial = "extra-wound"\n'
)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        f"```toml\n{CLEAN}```".encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        CLEAN.replace("priestess-of-trax", '"Priestess of Trax"').encode(),
        CLEAN.replace("priestess-of-trax", "priestess_of_trax").encode(),
        CLEAN.replace('special = "extra-wound"', 'Special="smite" # as the Soldier').encode(),
        CLEAN.replace('game = "siege"', 'Game = "War"').encode(),
    ],
    ids=range(10),
)
def test_a_pack_is_the_same_however_it_was_typed_or_saved(saved):
    packs = GAMES["siege"].game.packs

    assert packs.read(saved) == packs.read(CLEAN.encode())
    assert "Fête à l'été" in packs.read(saved)


MISTAKES = [
    ("siege", "units.militia.defence = 4", ["`units.militia`", "“defence”", "mean `defense`"]),
    ("siege", "units.militia.defense = 9", ["`units.militia.defense`", "2 to 7", "be `9`"]),
    ("siege", "units.militia.defense = '4'", ["takes no quotes"]),
    ("siege", "units.militia.life = true", ["whole number", "be `true`"]),
    ("siege", "units.milita.defense = 4", ["new unit", "`attack`", "mean `militia`"]),
    ("siege", "units.militia.special = 'heel'", ["firebomb", "mean `heal`"]),
    ("siege", "units.militia.life = 2\nunits.Militia.attack = 1", ["is given twice"]),
    ("siege", "units.stalker.cost = { food = 1 }", ["`power` or `magic`"]),
    ("siege", "units.soldier.name = 'Archer'", ["`units.archer`", "`units.soldier`"]),
    ("siege", "units.soldier.name = '@everyone'", ["plain words"]),
    ("siege", "armies.Mine = ['solder']", ["`armies.Mine`", "mean `soldier`"]),
    ("siege", "armies.Mine = ['soldier', 'weaver']", ["all humans or all spiders"]),
    ("siege", "armies.Mine = ['cavalry', 'cavalry', 'cavalry']", ["18 points", "16"]),
    ("siege", "armies.whole = ['soldier']", ["another name"]),
    ("siege", "army_points = 5", ["`army_points`", "at least 6"]),
    ("siege", "[unit.militia]\nlife = 2", ["“unit”", "mean `units`"]),
    ("siege", "rounds = 5\nrounds = 6", ["line 3"]),
    ("siege", "\nname = “Mine”", ["line 3, column 8", "straight quotes"]),
    ("antares", "units.levy.shots = 2", ["at most 12", "it is 16"]),
    ("antares", "intensity_modifiers = { near = 1 }", ["“near”", "inches"]),
    ("antares", "forces.Two = ['war-drone', 'war-drone']", ["2 of `war-drone`", "1 is the"]),
    ("deities", "units.knight.movement = 3", ["0, 1 or 2", "`flying = true` 3 or 5"]),
    ("deities", "units.settler.traits = []", ["`units.settler.traits` cannot change"]),
    ("deities", "city_bonus = 50", ["`walls_bonus`", "50"]),
    ("deities", f"[units.temple]\nname='Shrine'\n{BEAST}", ["“temple”", "taken"]),
    ("deities", "units.archer.icon = 'bowmen'", ["mean `bowman`"]),
]


@pytest.mark.parametrize(("game_id", "text", "parts"), MISTAKES)
def test_a_mistake_names_the_key_what_is_allowed_and_the_nearest_spelling(game_id, text, parts):
    with pytest.raises(Refusal) as refusal:
        stored(game_id, text)

    assert [part for part in parts if part not in str(refusal.value)] == []


NO_PACKS = [
    (b"", PackReason.MALFORMED),
    (b"\x89PNG\r\n\x1a\n\x00\x00", PackReason.MALFORMED),
    (b"rounds = 5", PackReason.OTHER_GAME),
    (file_of("antares", ""), PackReason.OTHER_GAME),
    (file_of("siege", "#" * LARGEST_PACK_FILE), PackReason.TOO_LARGE),
    (file_of("siege", "a = " + "[" * 9000), PackReason.MALFORMED),
    (file_of("siege", "rounds = " + "9" * 9000), PackReason.MALFORMED),
]


@pytest.mark.parametrize(("data", "reason"), NO_PACKS, ids=range(7))
def test_what_is_no_pack_for_the_game_is_refused(data, reason):
    with refused(reason):
        GAMES["siege"].game.packs.read(data)


def damaged_values(values, rng):
    """Put something else, at any depth, in the place of a key or a value."""
    values = part = deepcopy(values)
    while isinstance(inner := part[key := rng.choice(list(part))], dict) and rng.random() < 0.85:
        part = inner
    junk = ["", "none", "**@here**", "x" * 999, -1, 0, 1.5, 10**30, True, [], [[]], [7], ["?"], {}]
    if rng.random() < 0.25:
        part[rng.choice(["", "whole", "`<@1>", key[1:], key.upper()])] = part.pop(key)
    else:
        part[key] = rng.choice([*junk, {"whole": True}, {"a": {}}])
    return as_toml(values).encode()


def damaged_bytes(data, rng):
    start = rng.randrange(len(data))
    return data[:start] + rng.randbytes(rng.randrange(3)) + data[start + rng.choice([0, 1, 40]) :]


@every_game
def test_a_damaged_pack_is_refused_in_a_plain_message_or_is_still_sound(game_id):
    game, rng, refusals = GAMES[game_id].game, Random(game_id), []
    example = (EXAMPLES / f"{game_id}.toml").read_bytes()
    wholes = [tomllib.loads(example.decode()), tomllib.loads(template(game.packs))]
    files = [damaged_values(wholes[n % 4 == 0], rng) for n in range(100)]
    for data in files + [damaged_bytes(example, rng) for _ in range(40)]:
        try:
            pack = game.packs.read(data)
        except Refusal as refusal:
            refusals.append(str(refusal))
        else:
            game.packs.check(pack)
            assert game.rulebooks({PACK: pack, "battles": "ranks"})[game_id].find("House rules")
    assert len(refusals) > 90
    for message in refusals:
        assert len(message) < 1500
        outside_code = "".join(message.split("`")[::2])
        assert not set(outside_code) & set("@*<")
        assert not any(live in message for live in ("\n", "@here", "<@1>"))
        assert message.count("`") % 2 == 0


def test_only_the_latest_packs_rulesets_are_kept():
    standard, first = SIEGE[RulesetId(3)], rules_under("siege", "name = 'No 0'")
    for number in range(1, 100):
        rules_under("siege", f"name = 'No {number}'")

    assert first.id not in SIEGE
    assert SIEGE.get(RulesetId(3)) is standard
    assert SIEGE[first.id].units == first.units


def test_every_icon_of_a_unit_can_be_chosen_and_is_bundled():
    used = {icon_of(id_) for kit in GAMES.values() for id_ in kit.game.packs.rulesets.newest.units}

    assert used <= set(ICONS) <= credited_icons()
