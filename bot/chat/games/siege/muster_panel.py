"""Choosing an army."""

from functools import partial

from msgspec.structs import replace

from bot.chat.controls import Desk, Panel
from bot.chat.games.siege import lessons
from bot.chat.games.siege.routes import (
    BuildArmy,
    DuelRoute,
    TakeArmy,
    TakeReadyMade,
    coded,
    units_coded,
)
from bot.chat.routes import Root
from bot.chat.widgets import Button, Choice, Tone, back_to, in_rows
from render.siege.artist import ARTIST
from rules.core.refusal import Reason, Refusal
from rules.core.text.english import either
from rules.siege.duel import armies
from rules.siege.duel.state import DuelView, Muster
from rules.siege.ruleset import SiegeRuleset
from rules.siege.units import Army, Specials, Species


def follow(desk: Desk[DuelView], route: DuelRoute) -> Panel | Muster:
    rules = desk.view.rules
    if army := desk.view.armies[desk.seat]:
        picture = partial(ARTIST.draw, desk.view, (), desk.given_names)
        text = f"Your army, secret until the battle: {rules.roll_call(army)}."
        return Panel(text, picture=picture)
    match route:
        case TakeReadyMade(name):
            return Muster(armies.read_army(rules, name))
        case TakeArmy(species, upgrades):
            return Muster(armies.filled(rules, units_coded(rules, upgrades), species))
        case BuildArmy(species, upgrades):
            return _builder(desk, species, units_coded(rules, upgrades))
    lines = [f"**{name}**: {rules.roll_call(army)}" for name, army in rules.armies.items()]
    ready = [Button(name, TakeReadyMade(name).path, Tone.COMMIT) for name in rules.armies]
    builders = [Button(f"Build {s.label.lower()}…", BuildArmy(s).path) for s in Species]
    text = "\n".join(["### Choose your army", "It stays secret until both are chosen.", "", *lines])
    return Panel(text, [*in_rows(ready), builders], lesson=lessons.MUSTER)


def ready_made(rules: SiegeRuleset) -> list[Choice]:
    return [Choice(f"{name}: {rules.roll_call(army)}", name) for name, army in rules.armies.items()]


def typed(desk: Desk[DuelView], text: str) -> Panel | Muster:
    """Muster a typed army. One with points to spare is shown in the builder first."""
    if not isinstance(desk.view, DuelView):
        raise Refusal(Reason.NOT_NOW, "In a war you recruit your units: `/war recruit`.")
    rules = desk.view.rules
    army = armies.read_army(rules, text)
    if desk.view.mustered[desk.seat] or not armies.can_upgrade(rules, army):
        return Muster(army)
    species = rules.units[army[0]].species
    return _builder(desk, species, tuple(u for u in army if u != rules.basic_units[species]))


def _builder(desk: Desk[DuelView], species: Species, upgrades: tuple[str, ...]) -> Panel:
    rules = desk.view.rules
    army, prices = armies.filled(rules, upgrades, species), armies.upgrades(rules, species)
    basic = rules.units[rules.basic_units[species]]
    left = rules.army_points - armies.points(rules, army)

    offers = [
        Button(
            f"+ {rules.profile(unit).name} ({price})",
            BuildArmy(species, coded(rules, (*upgrades, unit))).path,
            Tone.LEAD,
        )
        for unit, price in prices.items()
        if price <= left and len(upgrades) < rules.army_size
    ]
    lines = [
        f"### {rules.roll_call(army)}",
        f"**{left}** of {rules.army_points} points left. Each upgrade replaces one {basic.name}.",
        "",
        *(unit_line(rules, unit, desk.view.specials) for unit in prices),
    ]
    take = Button("Take this army", TakeArmy(species, coded(rules, upgrades)).path, Tone.COMMIT)
    drop = Button("Drop the last upgrade", BuildArmy(species, coded(rules, upgrades[:-1])).path)
    back = drop if upgrades else back_to(Root())
    picture = partial(ARTIST.draw, _with_army(desk, army), (), desk.given_names)
    return Panel("\n".join(lines), [*in_rows(offers, rows=3), [take]], [back], picture)


def _with_army(desk: Desk[DuelView], army: Army) -> DuelView:
    return replace(desk.view, armies=(None, army) if desk.seat else (army, None))


def unit_line(rules: SiegeRuleset, id_: str, specials: Specials) -> str:
    unit = rules.profile(id_, specials)
    line = f"**{unit.name}**: Attack {unit.attack}, Defense {unit.defense}, Life {unit.life}."
    if unit.special is None:
        return line
    return f"{line} On a {either(map(str, unit.triggers))}, {rules.effect(unit.special)}."
