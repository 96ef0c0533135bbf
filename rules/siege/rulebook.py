"""Siege's rulebook, with every figure filled in from a ruleset."""

from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from string import Template

from msgspec.structs import asdict

from rules.core import delegation
from rules.core.packs.changes import with_house_rules
from rules.core.rulebook import Rulebook, Topic, UnitEntry, read_topics
from rules.core.text.english import either
from rules.siege.maps import reading
from rules.siege.packs import PACKS
from rules.siege.ruleset import SiegeRuleset
from rules.siege.units import Special, Species
from rules.siege.war import economy


def _entry(rules: SiegeRuleset, id_: str) -> UnitEntry:
    unit, triggers = rules.units[id_], rules.profile(id_).triggers
    cost = ", ".join(f"{amount} {resource.label}" for resource, amount in unit.cost.items())
    lines = [f"Attack **{unit.attack}** · Defense **{unit.defense}** · Life **{unit.life}**"]
    if special := unit.special:
        faces = either(map(str, triggers))
        lines.append(f"**{special.label}**, on a {faces}: {rules.effect(special)}.")
    side = f"{unit.species.label} ({unit.faction})" if unit.faction else unit.species.label
    lines.append(f"{side} · Points: {unit.points} · Cost: {cost}")
    statistics = {
        "side": unit.species.value,
        "attack": unit.attack,
        "defense": unit.defense,
        "life": unit.life,
        "points": unit.points,
        "cost": {resource.value: amount for resource, amount in unit.cost.items()},
        "special": special.label if special else None,
        "triggers": list(triggers),
    }
    return UnitEntry(id_, Topic(unit.name, "\n".join(lines)), statistics)


def _specials(rules: SiegeRuleset) -> Iterable[str]:
    for special in Special:
        bearers = ", ".join(unit.name for unit in rules.units.values() if unit.special is special)
        if bearers:
            yield f"- **{special.label}** ({bearers}): {rules.effect(special)}."


@lru_cache(maxsize=8)
def rulebook_of(rules: SiegeRuleset) -> Rulebook:
    armies = (f"- **{name}**: {rules.roll_call(army)}" for name, army in rules.armies.items())
    text = Template(files(__package__).joinpath("rulebook.md").read_text("utf-8")).substitute(
        asdict(rules),
        cards=", ".join(str(design.cards_a_nest) for design in rules.boards.values()),
        nest=economy.amounts(rules.nest),
        barrage=economy.amounts(rules.barrage),
        elixir=economy.amounts(rules.elixir),
        web=economy.amounts(rules.web),
        lone_food="".join(
            f"- With no ally, the {faction} collect {food} Food more.\n"
            for faction, food in rules.lone_food.items()
        ),
        basics=either(rules.units[unit].name for unit in rules.basic_units.values()),
        recruits=", ".join(
            unit.name
            for unit in rules.units.values()
            if unit.species is Species.HUMANS and unit.faction is None
        ),
        map_key=reading.KEY,
        most_nests=reading.MOST_NESTS,
        nests_away=reading.NESTS_AWAY,
        smallest=reading.SMALLEST,
        largest=reading.LARGEST,
        delegation=delegation.RULES + ("" if rules.odds_played_out else delegation.BY_ESTIMATE),
        specials="\n".join(["**What they do**", *_specials(rules)]),
        armies="\n".join(armies),
    )
    book = Rulebook(
        credit="After Darrell Hardy's design notes for Spider Siege (2016). Unofficial. The "
        "Militia, the Soldier and the Priestess's special are his, and the other unit values ours.",
        topics=read_topics(text),
        units=tuple(_entry(rules, id_) for id_ in rules.units),
    )
    return with_house_rules(book, PACKS, rules)
