"""A battle's position and its blows, in words. Names are given by side."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from render.language.words import tr, tr_n
from render.siege.battle.strikes import Effect, Strike
from rules.core.text.phrases import Words, either, listed
from rules.siege.battle.events import Doubled, Healed, Rerolled, Snatched, Tangled, Wounded
from rules.siege.battle.state import Battle


def margin(totals: tuple[int, int]) -> str:
    """Say in a sentence how the count of the dice came out. The winner's total comes first."""
    ours, theirs = totals
    if ours == theirs:
        return tr("Both total {total}, and a tie goes to the attacker.", total=ours)
    return tr("The dice total {ours} to {theirs}.", ours=ours, theirs=theirs)


def side_in_brief(battle: Battle, side: int, name: str) -> str:
    """Describe a side so briefly that twelve units a side fit in a picture's alt text."""
    units = ", ".join(
        f"{battle.name(side, place)}" + ("" if unit.die is None else f" ({unit.worth})")
        for place, unit in enumerate(battle.sides[side].units)
        if unit.alive
    )
    standing = tr("Standing: {units}.", units=units) if units else tr("Nobody is left.")
    return f"{_side(battle, side, name)} {standing}"


def side_lines(battle: Battle, side: int, name: str) -> list[str]:
    units = (_unit(battle, side, place) for place in range(len(battle.sides[side].units)))
    return [_side(battle, side, name), *units]


def _side(battle: Battle, side: int, name: str) -> str:
    forces = battle.sides[side]
    if side == battle.attacker:
        total = tr("{player}, attacker: total {total}.", player=name, total=forces.total)
    else:
        total = tr("{player}, defender: total {total}.", player=name, total=forces.total)
    dice = ", ".join(map(str, forces.hand))
    return f"{total} {tr('Dice in hand: {dice}.', dice=dice)}" if dice else total


def _unit(battle: Battle, side: int, place: int) -> str:
    unit, name = battle.sides[side].units[place], battle.name(side, place)
    profile = unit.profile
    if not unit.alive:
        return tr("{unit}: destroyed.", unit=name)
    facts = [
        tr("attack {attack}, defense {defense}", attack=profile.attack, defense=profile.defense)
        if profile.armed
        else tr("unarmed, defense {defense}", defense=profile.defense)
    ]
    if profile.weight > 1 and unit.die is None:
        facts.append(tr("its die counts ×{times}", times=profile.weight))
    if profile.life > 1:
        facts.append(
            tr("life {left} of {life}", left=profile.life - unit.wounds, life=profile.life)
        )
    if unit.die == unit.worth:
        facts.append(tr("die {die}", die=unit.die))
    elif unit.die is not None:
        facts.append(tr("die {die} counts {worth}", die=unit.die, worth=unit.worth))
    elif profile.special:
        faces = either(map(str, profile.triggers))
        facts.append(tr("{special} on {faces}", special=profile.special.label, faces=faces))
    return f"{name}: {', '.join(facts)}."


def strike_line(battle: Battle, strike: Strike, names: Sequence[str]) -> str:
    """Tell an attack and the special that followed it."""
    attack = strike.attack
    special = battle.sides[attack.side].units[attack.unit].profile.special
    star = f"★ {special.label}:" if special else ""
    wound = next((wound for wound in strike.wounds if wound.by is None), None)
    unit = battle.name(attack.side, attack.unit)
    target = _victim(battle, wound) if wound else battle.name(1 - attack.side, attack.target)
    if not strike.is_armed(battle):
        return tr(
            "{player} puts a {die} on {unit}, which stands guard.",
            player=names[attack.side],
            die=attack.die,
            unit=unit,
        )
    if attack.second:
        return f"{star} {_second_attack(unit, target, wound)}"
    line = _attack(names[attack.side], attack.die, unit, target, wound)
    effects = list(_effects(battle, [effect for effect in strike.effects if effect is not wound]))
    return " ".join([line, star, *effects]) if effects else line


def _victim(battle: Battle, wound: Wounded) -> str:
    """Name a wounded unit, with what its side's total loses by it."""
    name = battle.name(wound.side, wound.unit)
    return f"{name} (−{wound.lost})" if wound.lost else str(name)


def _attack(player: str, die: int, unit: Words, target: Words, wound: Wounded | None) -> str:
    if wound is None:
        return tr(
            "{player} puts a {die} on {unit}, which misses {target}.",
            player=player,
            die=die,
            unit=unit,
            target=target,
        )
    if wound.destroyed:
        return tr(
            "{player} puts a {die} on {unit}, which destroys {target}.",
            player=player,
            die=die,
            unit=unit,
            target=target,
        )
    return tr(
        "{player} puts a {die} on {unit}, which wounds {target}.",
        player=player,
        die=die,
        unit=unit,
        target=target,
    )


def _second_attack(unit: Words, target: Words, wound: Wounded | None) -> str:
    if wound is None:
        return tr("{unit} attacks again and misses {target}.", unit=unit, target=target)
    if wound.destroyed:
        return tr("{unit} attacks again and destroys {target}.", unit=unit, target=target)
    return tr("{unit} attacks again and wounds {target}.", unit=unit, target=target)


def _effects(battle: Battle, effects: Sequence[Effect]) -> Iterator[str]:
    wounds = [effect for effect in effects if isinstance(effect, Wounded)]
    if dead := [_victim(battle, wound) for wound in wounds if wound.destroyed]:
        yield tr_n("{units} is destroyed.", "{units} are destroyed.", len(dead), units=listed(dead))
    if hurt := [_victim(battle, wound) for wound in wounds if not wound.destroyed]:
        yield tr_n("{units} is wounded.", "{units} are wounded.", len(hurt), units=listed(hurt))
    for effect in effects:
        match effect:
            case Wounded():
                pass
            case Healed(side, unit):
                yield tr("{unit} recovers from a wound.", unit=battle.name(side, unit))
            case Doubled():
                yield tr("The die counts {worth}.", worth=effect.worth)
            case Snatched(side, unit, lost):
                name = battle.name(side, unit)
                yield tr("The die on {unit} counts 0 (−{lost}).", unit=name, lost=lost)
            case Tangled():
                yield tr("The enemy's {die} becomes a 1.", die=effect.was)
            case Rerolled():
                yield tr("A {was} in hand comes up {now}.", was=effect.was, now=effect.now)
            case _:
                assert_never(effect)
