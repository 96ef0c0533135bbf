"""The rulebook of Deities, with its tables filled in from a ruleset."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from importlib.resources import files

from msgspec.structs import asdict

from rules.core import delegation
from rules.core.packs.changes import with_house_rules
from rules.core.rulebook import Rulebook, Topic, UnitEntry, read_topics
from rules.core.text.phrases import (
    Words,
    either,
    joined,
    phrase,
    phrase_c,
    phrase_n,
    tallied,
)
from rules.deities.abilities.records import RECORDS
from rules.deities.diplomacy import dealing
from rules.deities.maps import reading
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Purse
from rules.deities.model.cities import Holding
from rules.deities.model.kinds import Kind, Style, Trait
from rules.deities.model.ruleset import Costs, Datasheet, DeitiesRuleset, Endings
from rules.deities.model.terrain import Terrain
from rules.deities.orders import designing
from rules.deities.packs import PACKS

_HOLDINGS: dict[Holding, Callable[[DeitiesRuleset], Words]] = {
    Holding.CITY_WALLS: lambda rules: phrase(
        "Adds {percent}% to Defense, and stops slavers, liberators and plague.",
        percent=rules.walls_bonus,
    ),
    Holding.ACADEMY: lambda _: phrase("The city can make Advanced units."),
    Holding.TEMPLE: lambda _: phrase("Doubles the city's faith, and allows prayer."),
    Holding.GRANARY: lambda rules: phrase("Adds {food} food.", food=rules.granary_food),
    Holding.BARRACKS: lambda _: phrase("Units made here start one level higher."),
    Holding.WORKSHOP: lambda rules: phrase(
        "Adds {percent}% to labor.", percent=rules.workshop_bonus
    ),
}
_NEEDS = {
    "miraclesbyhand": "by_hand",
    "victories": "endings",
    "thefinalcount": "endings",
    "diplomacy": "diplomacy",
    "pactsandtrades": "diplomacy",
    "computerrivals": "diplomacy",
}
"""By their ids, the topics that a game has only if its ruleset has that table."""


def summary(kind: Kind) -> Words:
    """Describe a kind in one short line, such as "Melee 4, Defense 4, Flies 5"."""
    attack = phrase("{style} {attack}", style=kind.style.label, attack=kind.attack)
    steps = kind.movement
    return joined(
        [
            attack if kind.attack else phrase("No attack"),
            phrase("Defense {defense}", defense=kind.defense),
            phrase_c("statistic", "Flies {steps}", steps=steps)
            if kind.flying
            else phrase_c("statistic", "Moves {steps}", steps=steps),
            *(trait.label for trait in kind.traits),
        ]
    )


def holding_effect(rules: DeitiesRuleset, holding: Holding) -> Words:
    """Return what a holding does, as a whole sentence."""
    return _HOLDINGS[holding](rules)


def ability_effect(rules: DeitiesRuleset, ability: Ability) -> Words:
    """Return what an ability does, in whole sentences."""
    return RECORDS[ability].summary(rules)


def _ability(rules: DeitiesRuleset, ability: Ability) -> Words:
    name, effect = ability.label, ability_effect(rules, ability)
    if ability not in rules.faith:
        return _defined(name, effect)
    faith = rules.faith[ability]
    return phrase("- **{name}** ({faith} faith): {effect}", name=name, faith=faith, effect=effect)


def _defined(name: Words, effect: Words) -> Words:
    return phrase("- **{name}**: {effect}", name=name, effect=effect)


def _source(sheet: Datasheet) -> Words:
    side = sheet.kind.side.label
    if sheet.kind.summoned:
        return phrase("{side} · Comes only from an ability", side=side)
    if sheet.kind.advanced:
        return phrase("{side} · Costs {cost} · Needs an Academy", side=side, cost=sheet.cost)
    return phrase("{side} · Costs {cost}", side=side, cost=sheet.cost)


def _entry(rules: DeitiesRuleset, id_: str) -> UnitEntry:
    sheet = rules.sheet(id_)
    kind = sheet.kind
    figures = (
        phrase("Attack **{attack}** ({style})", attack=kind.attack, style=kind.style.label),
        phrase("Defense **{defense}**", defense=kind.defense),
        phrase("Heal Rate **{rate}**", rate=kind.heal_rate),
        phrase("Movement **{steps}** by air", steps=kind.movement)
        if kind.flying
        else phrase("Movement **{steps}**", steps=kind.movement),
    )
    abilities = (_ability(rules, ability) for ability in sheet.abilities(morale=1))
    lines = [joined(figures, " · "), _source(sheet), *abilities]
    statistics = {
        "side": kind.side,
        "attack": kind.attack,
        "defense": kind.defense,
        "heal_rate": kind.heal_rate,
        "movement": kind.movement,
        "cost": sheet.cost,
        "attack_type": kind.style,
        "flying": kind.flying,
        "advanced": kind.advanced,
        "summoned": kind.summoned,
        "abilities": [trait.label for trait in kind.traits],
    }
    return UnitEntry(id_, Topic(kind.label, joined(lines, "\n")), statistics)


def _morale_table(rules: DeitiesRuleset) -> Iterator[Words]:
    for side, rows in rules.morale_table.items():
        for morale, row in enumerate(rows, 1):
            gained = joined(ability.label for ability in row)
            yield phrase(
                "- {side}, morale {morale}: {abilities}.",
                side=side.label,
                morale=morale,
                abilities=gained,
            )


def _priced(costs: Mapping[Style, int] | Mapping[Trait, int]) -> Words:
    return joined(phrase("{name} {cost}", name=key.label, cost=cost) for key, cost in costs.items())


def _costs(costs: Costs) -> Iterator[Words]:
    yield phrase("- Each point of Attack: {costs}.", costs=_priced(costs.attack))
    yield phrase(
        "- Each point of Defense: {defense}. Of Heal Rate: {healing}.",
        defense=costs.defense,
        healing=costs.heal_rate,
    )
    by_land = (
        phrase("{steps} by land costs {cost}", steps=steps, cost=cost)
        for steps, cost in costs.by_land.items()
        if steps
    )
    by_air = (
        phrase("{steps} by air costs {cost}", steps=steps, cost=cost)
        for steps, cost in costs.by_air.items()
    )
    yield phrase("- Movement: {costs}.", costs=joined([*by_land, *by_air]))
    yield phrase("- Abilities: {costs}.", costs=_priced(costs.traits))


def _abilities(rules: DeitiesRuleset) -> list[Ability]:
    return sorted(a for a in Ability if a is not Ability.CONSECRATE or a in rules.faith)


def _of_endings(rules: DeitiesRuleset) -> dict[str, object]:
    """Return the passages that differ with the victories that end a game early."""
    if (endings := rules.endings) is None:
        return {
            "early_ends": "",
            "more_ends": "",
            "race_marks": "",
            "our_abilities": "",
            "hurrying": phrase("- Mana buys no holdings."),
            "no_sites": phrase("None stands on a gateway or on an ally's land."),
        }
    return asdict(endings) | {
        "early_ends": _after(" ", phrase("A great lead, or a great work of faith, wins sooner.")),
        "more_ends": _after("\n", phrase("- A game can end sooner: see `/rules topic:Victories`.")),
        "race_marks": _after(
            "\n",
            phrase(
                "- White dashes border the heartland. Under the scores, gold warns of a victory, "
                "and two shapes are a pact."
            ),
        ),
        "our_abilities": _after(" ", phrase("Consecrate is ours too.")),
        "crowds": _crowds(endings),
        "heartland": " × ".join(map(str, endings.heartland)),
        "consecrate": rules.faith[Ability.CONSECRATE],
        "hurrying": phrase(
            "- **Hurry** has a holding finished next turn, for {mana} mana or {faith} faith for "
            "each labor that the city would lack.",
            mana=endings.hurry[Purse.MANA],
            faith=endings.hurry[Purse.FAITH],
        ),
        "no_sites": phrase(
            "None stands on a gateway, a shrine, or the land of an ally or a truce partner."
        ),
    }


def _crowds(endings: Endings) -> Words:
    if not endings.crowded_lead:
        return ""
    four, five, six = map(endings.domination_among, (4, 5, 6))
    line = phrase(
        "A game that began with four players or teams takes {four}%, with five {five}%, and with "
        "six {six}%.",
        four=four,
        five=five,
        six=six,
    )
    return _after(" ", line)


def _after(separator: str, passage: Words) -> Words:
    """Return a passage with the space or the line break that sets it off from the one before."""
    return joined(("", passage), separator)


def _without_settler(rules: DeitiesRuleset) -> Words:
    if rules.settling_stops:
        return phrase("An army that was sent to settle and has no Settler left stops and asks.")
    return phrase(
        "An army that was sent to settle and has no Settler left walks on, and founds nothing."
    )


def _of_the_pace(rules: DeitiesRuleset) -> dict[str, Words]:
    late = phrase(
        "With sequential turns, every player but the first gets {mana} mana more.",
        mana=rules.late_mana,
    )
    store = phrase("- A new city has {labor} labor in store.", labor=rules.founding_labor)
    tithe = phrase("Each city yields {mana} mana a turn.", mana=rules.city_mana)
    left_alone = phrase(
        "While a holding is more than {turns} turns away and there is food to spare, it first "
        "builds Militia, who join it. It begins nothing that it cannot finish in time.",
        turns=rules.patience or 0,
    )
    return {
        "capital_holdings": joined(Holding(name).label for name in rules.capital_holdings),
        "late_start": _after(" ", late) if rules.late_mana else "",
        "city_yield": _after(" ", tithe) if rules.city_mana else "",
        "first_store": _after("\n", store) if rules.founding_labor else "",
        "left_alone": "" if rules.patience is None else _after(" ", left_alone),
    }


def _summoned(rules: DeitiesRuleset) -> Words:
    line = phrase("One that an ability brings, such as an Archon, counts as the nearest city's.")
    return _after(" ", line) if rules.summoned_units_rally else ""


def _shunning(rules: DeitiesRuleset) -> Words:
    if not rules.journeys_shun_danger:
        return phrase("- In this game, journeys take no notice of it.")
    return phrase(
        "- No journey or standing order ends a move there unasked. It takes a safe tile that is "
        "nearer to its goal, or stops. It does enter your cities, and the army that it is to "
        "join.\n- An army with {margin} times an enemy's might takes no notice of it, and a raider "
        "shuns only a mightier one. Might is Attack plus Defense, times HP.",
        margin=rules.safe_margin,
    )


def _embargo(rules: DeitiesRuleset) -> Words:
    if not (rules.diplomacy and (rounds := rules.diplomacy.embargo_rounds)):
        return ""
    passage = phrase_n(
        "- Your open offers lapse first, so the faith in them counts. You cannot trade for {count} "
        "more round.",
        "- Your open offers lapse first, so the faith in them counts. You cannot trade for {count} "
        "more rounds.",
        rounds,
    )
    return _after("\n", passage)


def _deciding(rules: DeitiesRuleset) -> Words:
    if rules.battles_as_shown:
        return phrase(
            "- The kind of battle goes by what the attacker sees, so it is the one on the button "
            "unless the armies have changed by the time that they meet.\n- For **Auto-battle**, a "
            "battle is lopsided by its chance with dice, hidden units included. The computer "
            "fights such a one for you with dice, and never as a skirmish."
        )
    return phrase(
        "- The kind of battle also goes by hidden units and the enemy's faith. Near the line, the "
        "button gives both chances.\n- For **Auto-battle**, a battle is lopsided by its chance by "
        "ranks."
    )


def _by_hand(rules: DeitiesRuleset) -> dict[str, object]:
    """Return the passages that differ with the scale of battles by hand."""
    if (scale := rules.by_hand) is None:
        return {
            "mattering": "",
            "numbers": _after(" ", phrase("Numbers count for more with dice than by ranks.")),
            "faith_by_hand": phrase("Faith works no miracles, and there is no Morale Bonus."),
            "cards": phrase(
                "- Attack is attack ÷ 2, and Defense 3 + defense ÷ 2, rounded down. A city adds 1 "
                "and walls 2, up to 6.\n- Life is HP ÷ {hp}, rounded up.\n- On a 6, a good faith "
                "manipulator heals a wound. An evil one, a vampiric unit or a bombard unit deals "
                "an extra wound.",
                hp=rules.hp_a_life,
            ),
            "squad_points": phrase("A squad is worth HP × (1 + (attack + defense) ÷ 2) points."),
            "routed": phrase("A side with nobody left loses."),
            "opening_miracles": 0,
        }
    mattering = phrase(
        "Only a battle that **matters** is fought by hand: one on a {prizes} tile, one with a "
        "deity, or one in which each side's fighters cost {worth} or more. Even that goes by ranks "
        "if half of a side's might cannot attack: units with attack 0, and ranged ones in front.",
        prizes=either(Terrain(letter).label for letter in scale.prizes),
        worth=scale.worth,
    )
    return {
        "mattering": _after("\n\n", mattering),
        "numbers": "",
        "faith_by_hand": phrase("For faith, see `/rules topic:Miracles by hand`."),
        "opening_miracles": min(scale.miracles, rules.miracles_a_battle),
        "cards": phrase(
            "- Attack is its attack, +1 for each point of morale over 1. Defense is {parry} + its "
            "defense, with any city's bonus. A ranged or bombard unit has {screen} more if its "
            "side has a melee or vampiric one.\n"
            "- Its **clout** is HP × (Attack + that defense), and "
            "a ranged or bombard Attack counts double. Its die counts once for every {clout} "
            "clout, and at least once.\n- Life is HP × its own defense ÷ {toughness}, rounded up, "
            "and 1 more if it is vampiric.\n- On a 6, a bombard unit deals an extra wound.\n- A "
            "unit with attack 0 wounds nobody. A side with only such units left loses at once.",
            parry=scale.parry,
            screen=scale.screen,
            clout=scale.clout_a_weight,
            toughness=scale.toughness_a_life,
        ),
        "squad_points": phrase("A squad is worth its HP and half its clout, as with dice."),
        "routed": phrase(
            "A unit with attack 0 neither shoots nor strikes. A side with no others left loses."
        ),
    }


@lru_cache(maxsize=8)
def rulebook_of(rules: DeitiesRuleset) -> Rulebook:
    estimated = rules.battles_as_shown and not rules.siege.odds_played_out
    weapons = (
        phrase(
            '{style} {inches}", Strike {strike}', style=style.label, inches=inches, strike=strike
        )
        for style, (inches, strike) in rules.weapons.items()
    )
    values = dict(
        asdict(rules)
        | {f"food_{letter}": food for letter, food in rules.food_yield.items()}
        | {f"mana_{letter}": mana for letter, mana in rules.mana_yield.items()},
        holdings=joined((_defined(h.label, holding_effect(rules, h)) for h in Holding), "\n"),
        morale_table=joined(_morale_table(rules), "\n"),
        abilities=joined((_ability(rules, ability) for ability in _abilities(rules)), "\n"),
        costs=joined(_costs(rules.costs), "\n"),
        garrison=tallied(rules.units[unit].label for unit in rules.garrison),
        without_settler=_without_settler(rules),
        shunning=_shunning(rules),
        summoned=_summoned(rules),
        embargo=_embargo(rules),
        sulk=dealing.SULK,
        longest_name=designing.LONGEST_NAME,
        deciding=_deciding(rules),
        foregone=round(100 * rules.foregone),
        delegation=delegation.RULES_BY_ESTIMATE if estimated else delegation.RULES,
        weapons=joined(weapons, "; "),
        map_key=reading.KEY,
        apart=reading.CAPITALS_APART,
        widest=reading.WIDEST,
        tallest=reading.TALLEST,
        **_of_the_pace(rules),
        **_of_endings(rules),
        **_by_hand(rules),
        **(asdict(rules.diplomacy) if rules.diplomacy else {}),
    )
    topics = read_topics(files(__package__).joinpath("rulebook.md").read_text("utf-8"), values)
    lacking = [id_ for id_, table in _NEEDS.items() if values[table] is None]
    book = Rulebook(
        credit=phrase(
            "After Steven Fletcher's system draft for Deities (2005–2006). Unofficial. The "
            "Druid, the Sky Barge and the undead's values are ours, and the other units his."
        ),
        topics=tuple(topic for topic in topics if topic.id not in lacking),
        units=tuple(_entry(rules, id_) for id_ in rules.units),
    )
    return with_house_rules(book, PACKS, rules)
