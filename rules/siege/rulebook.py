"""Siege's rulebook, with every figure filled in from a ruleset."""

from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files

from msgspec.structs import asdict

from rules.core import delegation
from rules.core.packs.changes import with_house_rules
from rules.core.rulebook import Rulebook, Topic, UnitEntry, read_topics
from rules.core.text.phrases import Words, either, joined, named, phrase
from rules.siege.maps import reading
from rules.siege.packs import PACKS
from rules.siege.ruleset import SiegeRuleset
from rules.siege.units import Special, Species
from rules.siege.war import economy

_NO_GROUND = phrase(
    "- A retreat gains no ground: its units take no hex and destroy no nest in that turn. While "
    "another hex has room for them all, they keep off the enemy's land, and above all off a nest "
    "or stronghold of the enemy's."
)


def _entry(rules: SiegeRuleset, id_: str) -> UnitEntry:
    unit, triggers = rules.units[id_], rules.profile(id_).triggers
    lines: list[Words] = [
        phrase(
            "Attack **{attack}** · Defense **{defense}** · Life **{life}**",
            attack=unit.attack,
            defense=unit.defense,
            life=unit.life,
        )
    ]
    if special := unit.special:
        faces, effect = either(map(str, triggers)), rules.effect(special)
        lines.append(
            phrase(
                "**{special}**, on a {faces}: {effect}",
                special=special.label,
                faces=faces,
                effect=effect,
            )
        )
    side = [unit.species.label, *([unit.faction.label] if unit.faction else [])]
    price = phrase(
        "Points: {points} · Cost: {cost}", points=unit.points, cost=economy.amounts(unit.cost)
    )
    lines.append(joined([*side, price], " · "))
    statistics = {
        "side": unit.species,
        "attack": unit.attack,
        "defense": unit.defense,
        "life": unit.life,
        "points": unit.points,
        "cost": dict(unit.cost),
        "special": special.label if special else None,
        "triggers": list(triggers),
    }
    return UnitEntry(id_, Topic(named(unit.name), joined(lines, "\n")), statistics)


def _specials(rules: SiegeRuleset) -> Iterable[Words]:
    for special in Special:
        if bearers := joined(named(u.name) for u in rules.units.values() if u.special is special):
            yield phrase(
                "- **{special}** ({units}): {effect}",
                special=special.label,
                units=bearers,
                effect=rules.effect(special),
            )


@lru_cache(maxsize=8)
def rulebook_of(rules: SiegeRuleset) -> Rulebook:
    armies = (
        phrase("- **{army}**: {units}", army=named(name), units=rules.roll_call(army))
        for name, army in rules.armies.items()
    )
    bonuses = (
        phrase("- {faction}, with no ally: {food} Food more each turn.", faction=f.label, food=food)
        for f, food in rules.lone_food.items()
    )
    values = dict(
        asdict(rules),
        cards=either(str(design.cards_a_nest) for design in rules.boards.values()),
        nest=economy.amounts(rules.nest),
        barrage=economy.amounts(rules.barrage),
        elixir=economy.amounts(rules.elixir),
        web=economy.amounts(rules.web),
        lone_food=joined([*bonuses, ""], "\n"),
        retreats="" if rules.retreats_gain_ground else joined([_NO_GROUND, ""], "\n"),
        basics=either(named(rules.units[unit].name) for unit in rules.basic_units.values()),
        recruits=joined(
            named(unit.name)
            for unit in rules.units.values()
            if unit.species is Species.HUMANS and unit.faction is None
        ),
        map_key=reading.KEY,
        most_nests=reading.MOST_NESTS,
        nests_away=reading.NESTS_AWAY,
        smallest=reading.SMALLEST,
        largest=reading.LARGEST,
        delegation=delegation.RULES if rules.odds_played_out else delegation.RULES_BY_ESTIMATE,
        specials=joined(_specials(rules), "\n"),
        armies=joined(armies, "\n"),
    )
    book = Rulebook(
        credit=phrase(
            "After Darrell Hardy's design notes for Spider Siege (2016). Unofficial. The Militia, "
            "the Soldier and the Priestess's special are his, and the other unit values ours."
        ),
        topics=read_topics(files(__package__).joinpath("rulebook.md").read_text("utf-8"), values),
        units=tuple(_entry(rules, id_) for id_ in rules.units),
    )
    return with_house_rules(book, PACKS, rules)
