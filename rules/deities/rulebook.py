"""The rulebook of Deities, with its tables filled in from a ruleset."""

from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files
from string import Template

from msgspec.structs import asdict

from rules.core import delegation
from rules.core.packs.changes import with_house_rules
from rules.core.rulebook import Rulebook, Topic, UnitEntry, read_topics
from rules.core.text.english import either, tallied
from rules.deities.maps import reading
from rules.deities.model.abilities import Ability
from rules.deities.model.cities import Holding
from rules.deities.model.kinds import Kind
from rules.deities.model.ruleset import Costs, DeitiesRuleset
from rules.deities.orders import designing
from rules.deities.packs import PACKS

_HOLDINGS = {
    Holding.CITY_WALLS: "+{walls_bonus}% Defense; stops slavers, liberators and plague",
    Holding.ACADEMY: "the city can make Advanced units",
    Holding.TEMPLE: "doubles the city's faith, and allows prayer",
    Holding.GRANARY: "+{granary_food} food",
    Holding.BARRACKS: "units made here start one level higher",
    Holding.WORKSHOP: "+{workshop_bonus}% labor",
}

_ABILITIES = {
    Ability.ANIMATE_SKELETON: "in battle, raises a corpse as a Skeleton",
    Ability.ANIMATE_ZOMBIE: "in battle, raises a corpse as a Zombie",
    Ability.HEAL: "in battle, gives every ally 1 HP back",
    Ability.MORALE_BONUS: "its army fights by ranks at +1 morale; two bearers give no more",
    Ability.PURIFY: "in battle, takes 1 HP from every evil enemy",
    Ability.ASSASSINATE: "the army's assassins fight one chosen unit next to them, alone",
    Ability.BOMBARD: "one volley at a neighbour, which only bombard units answer",
    Ability.BOUNTY: "a {bounty_chance}% chance to turn its desert into grassland, or its "
    "grassland into garden",
    Ability.BUILD_CITY: "the unit becomes a city of 1 citizen",
    Ability.CAPTURE_SLAVE: "turns a citizen of an unwalled city, here or next door, into your "
    "Slave; never the last",
    Ability.CLOSE_DEMONIC_GATEWAY: "closes the gateway that it stands on",
    Ability.CONSECRATE: "raises a shrine on its tile in the heartland, towards Ascension",
    Ability.CREATE_DEMON_GATEWAY: "opens a gateway where it stands; each demon eats a unit there",
    Ability.FAST_HEALING: "its army heals twice as fast",
    Ability.FREE_SLAVES: "the slaves of an unwalled city, here or next door, become your Militia",
    Ability.INFECT_CITY: "each enemy on a tile next door has a {plague_chance}% chance "
    "to die, and an unwalled city there halves",
    Ability.INFEST_SLAVE: "a Necromancer turns a Slave into your dead deity",
    Ability.JOIN_CITY: "the unit becomes a citizen of your city",
    Ability.LABOR_IN_CITY: "the unit adds 1 to your city's labor for good",
    Ability.RESTORE_TILE: "{restore_turns} turns of work turn its desert into grassland",
    Ability.SACRIFICE_SLAVE: "gives up a Slave for faith equal to its morale squared",
    Ability.STEALTH: "hidden from those without Stealth Sight",
    Ability.STEALTH_SIGHT: "sees stealth units within {stealth_sight} tiles",
    Ability.SUMMON_ARCHON: "an Archon joins you",
    Ability.TROOP_CARRIER: "carries up to {passengers} land units",
    Ability.VIRGIN_BIRTH: "a Holy Virgin bears your dead deity, and becomes a Blessed Mother",
    Ability.PRAY: "in a Temple, +1 morale up to {prayer_limit}, for {prayer_faith} faith times "
    "its morale",
}

_NEEDS = {
    "Victories": "endings",
    "The final count": "endings",
    "Diplomacy": "diplomacy",
    "Pacts and trades": "diplomacy",
}
"""The topics that a game has only if its ruleset has that table."""
_SHUNNING = (
    "- No journey or standing order ends a move there unasked. It takes a safe tile that is "
    "nearer to its goal, or stops. It does enter your cities, and the army that it is to join.\n"
    "- An army with {margin} times an enemy's might takes no notice of it, and a raider shuns only "
    "a mightier one. Might is Attack plus Defense, times HP."
)
_AS_SHOWN = """\
- The kind of battle goes by what the attacker sees, so it is the one on the button unless the \
armies have changed by the time that they meet.
- For **Auto-battle**, a battle is lopsided by its chance with dice, hidden units included. The \
computer fights such a one for you with dice, and never as a skirmish."""
_BY_SECRETS = """\
- The kind of battle also goes by hidden units and the enemy's faith. Near the line, the button \
gives both chances.
- For **Auto-battle**, a battle is lopsided by its chance by ranks."""


def summary(kind: Kind) -> str:
    """Describe a kind in one short line, such as "melee 4, defense 4, flies 5"."""
    pace = f"{'flies' if kind.flying else 'moves'} {kind.movement}"
    attack = f"{kind.style.label.lower()} {kind.attack}" if kind.attack else "no attack"
    return ", ".join([attack, f"defense {kind.defense}", pace, *(t.label for t in kind.traits)])


def holding_effect(rules: DeitiesRuleset, holding: Holding) -> str:
    return _HOLDINGS[holding].format_map(asdict(rules))


def ability_effect(rules: DeitiesRuleset, ability: Ability) -> str:
    return _ABILITIES[ability].format_map(asdict(rules))


def _ability(rules: DeitiesRuleset, ability: Ability) -> str:
    price = f" ({rules.faith[ability]} faith)" if ability in rules.faith else ""
    return f"- **{ability.label}**{price}: {ability_effect(rules, ability)}."


def _entry(rules: DeitiesRuleset, id_: str) -> UnitEntry:
    sheet = rules.sheet(id_)
    kind = sheet.kind
    source = "comes only from an ability" if kind.summoned else f"costs {sheet.cost}"
    if kind.advanced:
        source += "; needs an Academy"
    pace = f"**{kind.movement}** by air" if kind.flying else f"**{kind.movement}**"
    lines = [
        f"Attack **{kind.attack}** ({kind.style.label.lower()}) · Defense **{kind.defense}** · "
        f"Heal Rate **{kind.heal_rate}** · Movement {pace}",
        f"{kind.side.label}; {source}.",
        *(_ability(rules, ability) for ability in sheet.abilities(morale=1)),
    ]
    statistics = {
        "side": kind.side.value,
        "attack": kind.attack,
        "defense": kind.defense,
        "heal_rate": kind.heal_rate,
        "movement": kind.movement,
        "cost": sheet.cost,
        "attack_type": kind.style.value,
        "flying": kind.flying,
        "advanced": kind.advanced,
        "abilities": [trait.label for trait in kind.traits],
    }
    return UnitEntry(id_, Topic(kind.name, "\n".join(lines)), statistics)


def _morale_table(rules: DeitiesRuleset) -> Iterator[str]:
    for side, rows in rules.morale_table.items():
        for morale, row in enumerate(rows, 1):
            yield f"- {side.label}, morale {morale}: {', '.join(a.label for a in row)}."


def _costs(costs: Costs) -> Iterator[str]:
    attacks = ", ".join(f"{style.label.lower()} {cost}" for style, cost in costs.attack.items())
    yield f"- Each point of Attack: {attacks}."
    yield f"- Each point of Defense: {costs.defense}. Of Heal Rate: {costs.heal_rate}."
    paces = [f"{steps} by land costs {cost}" for steps, cost in costs.by_land.items() if steps]
    paces += [f"{steps} by air costs {cost}" for steps, cost in costs.by_air.items()]
    yield f"- Movement: {', '.join(paces)}."
    yield f"- {', '.join(f'{trait.label} {cost}' for trait, cost in costs.traits.items())}."


def _abilities(rules: DeitiesRuleset) -> list[Ability]:
    return sorted(a for a in Ability if a is not Ability.CONSECRATE or a in rules.faith)


def _of_endings(rules: DeitiesRuleset) -> dict[str, object]:
    if (endings := rules.endings) is None:
        return {
            "early_ends": "",
            "more_ends": "",
            "race_marks": "",
            "consecration": "",
            "holdings_bought": " It buys no holdings.",
            "no_sites": "a gateway or on an ally's land",
        }
    rates = either(f"{rate} {purse}" for purse, rate in endings.hurry.items())
    return asdict(endings) | {
        "early_ends": " A great lead, or a great work of faith, wins sooner.",
        "more_ends": "\n- A game can end sooner: see `/rules topic:Victories`.",
        "race_marks": "- White dashes border the heartland. Under the scores, gold warns of a "
        "victory, and two shapes are a pact.\n",
        "consecration": " Consecrate,",
        "heartland": " × ".join(map(str, endings.heartland)),
        "consecrate": rules.faith[Ability.CONSECRATE],
        "holdings_bought": f"\n- **Hurry** has a holding finished next turn, for {rates} for each "
        "labor that the city would lack.",
        "no_sites": "a gateway, a shrine, or the land of an ally or a truce partner",
    }


@lru_cache(maxsize=8)
def rulebook_of(rules: DeitiesRuleset) -> Rulebook:
    estimated = rules.battles_as_shown and not rules.siege.odds_played_out
    weapons = (
        f'{style.label.lower()} {inches}", Strike {strike}'
        for style, (inches, strike) in rules.weapons.items()
    )
    values = dict(
        asdict(rules)
        | {f"food_{letter}": food for letter, food in rules.food_yield.items()}
        | {f"mana_{letter}": mana for letter, mana in rules.mana_yield.items()},
        purchases_act="from the next turn" if rules.purchases_wait else "at once",
        holdings="\n".join(f"- **{h.label}**: {holding_effect(rules, h)}." for h in Holding),
        morale_table="\n".join(_morale_table(rules)),
        abilities="\n".join(_ability(rules, ability) for ability in _abilities(rules)),
        costs="\n".join(_costs(rules.costs)),
        garrison=tallied(rules.units[unit].name for unit in rules.garrison),
        without_settler="stops and asks"
        if rules.settling_stops
        else "walks on, and founds nothing",
        shunning=_SHUNNING.format(margin=rules.safe_margin)
        if rules.journeys_shun_danger
        else "- In this game, journeys take no notice of it.",
        longest_name=designing.LONGEST_NAME,
        deciding=_AS_SHOWN if rules.battles_as_shown else _BY_SECRETS,
        foregone=round(100 * rules.foregone),
        delegation=delegation.RULES + (delegation.BY_ESTIMATE if estimated else ""),
        weapons="; ".join(weapons),
        map_key=reading.KEY,
        apart=reading.CAPITALS_APART,
        widest=reading.WIDEST,
        tallest=reading.TALLEST,
        **_of_endings(rules),
        **(asdict(rules.diplomacy) if rules.diplomacy else {}),
    )
    topics = read_topics(files(__package__).joinpath("rulebook.md").read_text("utf-8"))
    lacking = [title for title, table in _NEEDS.items() if values[table] is None]
    book = Rulebook(
        credit="After Steven Fletcher's system draft for Deities (2005–2006). Unofficial. The "
        "Druid, the Sky Barge and the undead's values are ours, and the other units his.",
        topics=tuple(
            Topic(t.title, Template(t.text).substitute(values))
            for t in topics
            if t.title not in lacking
        ),
        units=tuple(_entry(rules, id_) for id_ in rules.units),
    )
    return with_house_rules(book, PACKS, rules)
