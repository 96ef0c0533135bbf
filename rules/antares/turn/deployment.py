"""Choosing a force and deploying it, both in secret."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.antares.model import forces, hexes
from rules.antares.model.actions import AntaresReason, Deploy, Muster, PlaceUnit, Priority, SetUp
from rules.antares.model.battlefield import Battlefield, Ground, Scenario
from rules.antares.model.hexes import COLUMNS, HEXES, INCHES, Hex
from rules.antares.model.ruleset import AntaresRuleset, Profile
from rules.antares.model.state import Skirmish, Unit, letters
from rules.core.game import Seat
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase

ZONE = 6
"""Inches from a side's own edge."""
NO_FORCE = phrase("Choose a force first.")
_SUGGESTED_COLUMNS = (7, 10, 4, 12, 2, 8, 14, 5, 9, 3, 11, 6)


def zone(battlefield: Battlefield, seat: Seat) -> list[Hex]:
    near = (at for at in HEXES if hexes.depth(at, seat) < ZONE // INCHES)
    return [at for at in near if battlefield.ground[at] != Ground.BUILDING]


def posts(skirmish: Skirmish, force: Sequence[Profile], seat: Seat) -> list[Hex]:
    """Spread a force along the front of its zone, in cover where there is some nearby.

    The longest weapons pick first, and stand nearest the middle.
    """
    free, placed = zone(skirmish.battlefield, seat), {}
    ranked = sorted(range(len(force)), key=lambda n: (-force[n].range, force[n].name))
    for place, column in zip(ranked, _SUGGESTED_COLUMNS, strict=False):
        post = hexes.opposite(COLUMNS + column) if seat else COLUMNS + column
        _, _, placed[place] = max(
            (skirmish.cover(at) - hexes.distance(at, post), skirmish.cover(at), at) for at in free
        )
        free.remove(placed[place])
    return [placed[place] for place in range(len(force))]


def suggested(skirmish: Skirmish, force: tuple[str, ...], seat: Seat) -> list[Unit]:
    """Return a force at its posts, lettered from left to right."""
    profiles = skirmish.rules.units
    places = posts(skirmish, [profiles[unit] for unit in force], seat)
    placed = sorted((at % COLUMNS, at, unit) for at, unit in zip(places, force, strict=True))
    return [
        Unit.fresh(letter, unit, at, profiles[unit])
        for letter, (_, at, unit) in zip(letters(seat, len(force)), placed, strict=True)
    ]


def tutorial(rules: AntaresRuleset) -> Skirmish:
    """Return the tutorial's skirmish, with both sides deployed."""
    units = {
        letter: Unit.fresh(letter, unit, hexes.read(at), rules.units[unit])
        for letter, unit, at in rules.tutorial.units
    }
    return Skirmish(
        Scenario.MEETING,
        rules.battlefields[Scenario.MEETING].whole(),
        rules.tutorial.game_turns,
        units=units,
        deployed=(True, True),
        presets=(Priority.FIRST, rules.tutorial.enemy_priority),
        ruleset=rules.id,
    )


def set_up(skirmish: Skirmish, seat: Seat, choice: SetUp) -> None:
    match choice:
        case Muster(force):
            forces.check(skirmish.rules, force)
            fresh = suggested(skirmish, force, seat)
            if len(standings := {unit.standing for unit in skirmish.side(seat)}) == 1:
                fresh = [replace(unit, standing=min(standings)) for unit in fresh]
            units = [*skirmish.side(1 - seat), *fresh]
            skirmish.units = {unit.id: unit for unit in sorted(units, key=lambda unit: unit.id)}
        case _ if not skirmish.side(seat):
            raise Refusal(Reason.NOT_NOW, NO_FORCE)
        case PlaceUnit(letter, at):
            unit = skirmish.unit(letter, seat)
            if at not in (allowed := zone(skirmish.battlefield, seat)):
                message = phrase(
                    'You deploy within {inches}" of your edge: {first} to {last}.',
                    inches=ZONE,
                    first=hexes.name(allowed[0]),
                    last=hexes.name(allowed[-1]),
                )
                raise Refusal(AntaresReason.OUT_OF_REACH, message)
            for friend in skirmish.side(seat):
                if friend.at == at:
                    skirmish.change(friend.id, at=unit.at)
            skirmish.change(letter, at=at)
        case Deploy():
            skirmish.deployed = (
                skirmish.deployed[0] or seat == 0,
                skirmish.deployed[1] or seat == 1,
            )
