"""Choosing an army."""

from functools import partial

from msgspec.structs import replace

from bot.chat.controls import Desk, Panel
from bot.chat.games.siege.lessons import Tip
from bot.chat.games.siege.routes import (
    BuildArmy,
    DuelRoute,
    ShowReadyMade,
    TakeArmy,
    TakeNamed,
    TakeReadyMade,
    coded,
    units_coded,
)
from bot.chat.routes import Root, Route, unknown_button
from bot.chat.widgets import Button, Choice, Offer, Tone, back_to, in_rows, menu_of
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
        case ShowReadyMade(place):
            return _preview(desk, place)
        case TakeReadyMade(place):
            return Muster(_at(rules, place)[1])
        case TakeNamed(name):
            return Muster(armies.read_army(rules, name))
        case TakeArmy(species, upgrades):
            return Muster(armies.filled(rules, units_coded(rules, upgrades), species))
        case BuildArmy(species, upgrades):
            return _builder(desk, species, units_coded(rules, upgrades))
    return _choice(rules)


def _choice(rules: SiegeRuleset) -> Panel:
    ready = [
        Button(str(named(name)), TakeReadyMade(place).path, Tone.COMMIT)
        for place, name in enumerate(rules.armies)
    ]
    looks = [
        Offer[Route](str(named(name)), ShowReadyMade(place), str(rules.roll_call(army)))
        for place, (name, army) in enumerate(rules.armies.items())
    ]
    builders = [Button(str(label), BuildArmy(species).path) for species, label in _BUILDERS.items()]
    menus = [menu_of(tr("See an army's units…"), looks)] if looks else []
    return Panel(
        f"### {tr('Choose your army, in secret')}",
        [*in_rows(ready, rows=2), *menus, builders],
        lesson=str(Tip.MUSTER),
    )


def _at(rules: SiegeRuleset, place: int) -> tuple[str, Army]:
    """Return a ready-made army's name and its units in line."""
    if (name := dict(enumerate(rules.armies)).get(place)) is None:
        raise unknown_button()
    return name, armies.in_line(rules, rules.armies[name])


def _preview(desk: Desk[DuelView], place: int) -> Panel:
    rules, specials = desk.view.rules, desk.view.specials
    name, army = _at(rules, place)
    lines = [f"### {named(name)}", *(unit_line(rules, u, specials) for u in dict.fromkeys(army))]
    take = Button(tr("Take this army"), TakeReadyMade(place).path, Tone.COMMIT)
    picture = partial(ARTIST.draw, _with_army(desk, army), (), desk.given_names)
    return Panel("\n".join(lines), [[take]], [back_to(Root())], picture)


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
    return f"**{named(rules.units[id_].name)}**: {unit_facts(rules, id_, specials)}"


def unit_facts(rules: SiegeRuleset, id_: str, specials: Specials) -> str:
    unit = rules.profile(id_, specials)
    numbers = tr(
        "Attack {attack}, Defense {defense}, Life {life}.",
        attack=unit.attack,
        defense=unit.defense,
        life=unit.life,
    )
    if unit.special is None:
        return numbers
    faces, effect = either(map(str, unit.triggers)), rules.effect(unit.special)
    special = tr(
        "{special}, on a {faces}: {effect}", special=unit.special.label, faces=faces, effect=effect
    )
    return f"{numbers} ★ {special}"
