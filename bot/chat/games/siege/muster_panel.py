"""Choosing an army."""

from functools import partial

from msgspec.structs import replace

from bot.chat.controls import Desk, Panel
from bot.chat.games.siege.lessons import Tip
from bot.chat.games.siege.routes import (
    BuildArmy,
    DuelRoute,
    TakeArmy,
    TakeNamed,
    TakeReadyMade,
    coded,
    units_coded,
)
from bot.chat.routes import Root, unknown_button
from bot.chat.widgets import Button, Choice, Tone, back_to, in_rows
from render.language.words import tr, tr_n
from render.siege.artist import ARTIST
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import either, named, phrase
from rules.siege.duel import armies
from rules.siege.duel.state import DuelView, Muster
from rules.siege.ruleset import SiegeRuleset
from rules.siege.units import Army, Specials, Species

_BUILDERS = {Species.HUMANS: phrase("Build humans…"), Species.SPIDERS: phrase("Build spiders…")}


def follow(desk: Desk[DuelView], route: DuelRoute) -> Panel | Muster:
    rules = desk.view.rules
    if army := desk.view.armies[desk.seat]:
        picture = partial(ARTIST.draw, desk.view, (), desk.given_names)
        text = tr("Your army, secret until the battle: {units}.", units=rules.roll_call(army))
        return Panel(text, picture=picture)
    match route:
        case TakeReadyMade(place):
            if (army := dict(enumerate(rules.armies.values())).get(place)) is None:
                raise unknown_button()
            return Muster(armies.in_line(rules, army))
        case TakeNamed(name):
            return Muster(armies.read_army(rules, name))
        case TakeArmy(species, upgrades):
            return Muster(armies.filled(rules, units_coded(rules, upgrades), species))
        case BuildArmy(species, upgrades):
            return _builder(desk, species, units_coded(rules, upgrades))
    lines = [f"### {tr('Choose your army, in secret')}"]
    lines += [f"**{named(name)}**: {rules.roll_call(army)}" for name, army in rules.armies.items()]
    ready = [
        Button(str(named(name)), TakeReadyMade(place).path, Tone.COMMIT)
        for place, name in enumerate(rules.armies)
    ]
    builders = [Button(str(label), BuildArmy(species).path) for species, label in _BUILDERS.items()]
    return Panel("\n".join(lines), [*in_rows(ready), builders], lesson=str(Tip.MUSTER))


def ready_made(rules: SiegeRuleset) -> list[Choice]:
    return [
        Choice(f"{named(name)}: {rules.roll_call(army)}", name)
        for name, army in rules.armies.items()
    ]


def typed(desk: Desk[DuelView], text: str) -> Panel | Muster:
    """Muster a typed army. One with points to spare is shown in the builder first."""
    if not isinstance(desk.view, DuelView):
        raise Refusal(Reason.NOT_NOW, phrase("In a war you recruit your units: `/war recruit`."))
    rules = desk.view.rules
    army = armies.read_army(rules, text)
    if desk.view.mustered[desk.seat] or not armies.can_upgrade(rules, army):
        return Muster(army)
    species = rules.units[army[0]].species
    return _builder(desk, species, tuple(u for u in army if u != rules.basic_units[species]))


def _builder(desk: Desk[DuelView], species: Species, upgrades: tuple[str, ...]) -> Panel:
    rules = desk.view.rules
    army, prices = armies.filled(rules, upgrades, species), armies.upgrades(rules, species)
    basic = rules.unit_name(rules.basic_units[species])
    left = rules.army_points - armies.points(rules, army)

    has_room = len(upgrades) < rules.army_size
    affordable = {unit: price for unit, price in prices.items() if has_room and price <= left}
    offers = [
        Button(
            f"+ {rules.unit_name(unit)} ({price})",
            BuildArmy(species, coded(rules, (*upgrades, unit))).path,
            Tone.LEAD,
        )
        for unit, price in affordable.items()
    ]
    lines = [
        f"### {rules.roll_call(army)}",
        tr_n(
            "**{left}** of {count} point left. Each upgrade replaces 1× {unit}.",
            "**{left}** of {count} points left. Each upgrade replaces 1× {unit}.",
            rules.army_points,
            left=left,
            unit=basic,
        ),
        "",
        *(unit_line(rules, unit, desk.view.specials) for unit in affordable),
    ]
    take = Button(tr("Take this army"), TakeArmy(species, coded(rules, upgrades)).path, Tone.COMMIT)
    drop = Button(tr("Drop the last upgrade"), BuildArmy(species, coded(rules, upgrades[:-1])).path)
    back = drop if upgrades else back_to(Root())
    picture = partial(ARTIST.draw, _with_army(desk, army), (), desk.given_names)
    return Panel("\n".join(lines).strip(), [*in_rows(offers, rows=3), [take]], [back], picture)


def _with_army(desk: Desk[DuelView], army: Army) -> DuelView:
    return replace(desk.view, armies=(None, army) if desk.seat else (army, None))


def unit_line(rules: SiegeRuleset, id_: str, specials: Specials) -> str:
    unit = rules.profile(id_, specials)
    numbers = tr(
        "Attack {attack}, Defense {defense}, Life {life}.",
        attack=unit.attack,
        defense=unit.defense,
        life=unit.life,
    )
    line = f"**{named(unit.name)}**: {numbers}"
    if unit.special is None:
        return line
    faces, effect = either(map(str, unit.triggers)), rules.effect(unit.special)
    return f"{line} {tr('On a {faces}: {effect}', faces=faces, effect=effect)}"
