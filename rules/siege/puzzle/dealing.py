"""Positions that might be puzzles. Each comes of a few legal moves in a small battle."""

from functools import cache

from rules.core.dice import ScriptedDice
from rules.core.lots import Lots
from rules.core.ruleset import RulesetId
from rules.siege.battle.actions import Assign
from rules.siege.battle.sequence import begin, resolve
from rules.siege.battle.state import Battle, Side, Unit
from rules.siege.duel.armies import in_line
from rules.siege.puzzle.puzzle import ENEMY, PLAYER
from rules.siege.ruleset import RULESETS
from rules.siege.units import FACES, Profile, Special, Species

_EDITION = RulesetId(4)
"""A later edition changes no date's puzzle."""

_CASTS = {
    Special.EXTRA_WOUND: (("soldier",), ("spell-spinner",)),
    Special.HEAL: (("priestess-of-trax", "cavalry"), ()),
    Special.SECOND_ATTACK: (("archer",), ()),
    Special.DOUBLE: (("cavalry",), ()),
    Special.FIREBOMB: (("alchemist",), ("stalker",)),
    Special.TANGLE: (("weaver",), ()),
    Special.SNATCH: (("collector",), ("priestess-of-trax",)),
}
"""For each side, the units that a special needs: one to fire it, and one on which it tells."""


def deal(lots: Lots, theme: Special, dice: tuple[int, int]) -> Battle | None:
    """Return a position in which the player is to move, and has a 6 for the special.

    So many units of each side wait for a die. If the lots do not lead there, it returns `None`.
    """
    battle = _begun(lots, theme, dice)
    while battle.turn == ENEMY or len(_ready(battle.sides[PLAYER])) > dice[PLAYER]:
        if (move := _any_move(lots, battle, theme)) is None:
            return None
        battle = resolve(battle, move, ScriptedDice()).state
        if battle.aiming is not None:
            return None
    ours, theirs = (len(_ready(side)) for side in battle.sides)
    fires = any(unit.ready and unit.profile.special is theme for unit in battle.sides[PLAYER].units)
    return (
        battle if (ours, theirs) == dice and fires and FACES in battle.sides[PLAYER].hand else None
    )


def _begun(lots: Lots, theme: Special, dice: tuple[int, int]) -> Battle:
    rules, (ours, theirs) = RULESETS[_EDITION], _CASTS[theme]
    species = rules.units[ours[0]].species
    other = Species.SPIDERS if species is Species.HUMANS else Species.HUMANS
    attacker, rounds = lots.pick((PLAYER, ENEMY)), lots.pick((1, 2))
    armies = (
        _army(lots, species, dice[PLAYER] + rounds, ours),
        _army(lots, other, dice[ENEMY] + rounds + (attacker == ENEMY), theirs),
    )
    faces = [FACES, *(lots.pick(range(1, FACES + 1)) for _ in range(sum(map(len, armies)) - 1))]
    return begin(rules, armies, attacker, ScriptedDice(faces)).state


def _army(lots: Lots, species: Species, size: int, cast: tuple[str, ...]) -> list[Profile]:
    rules = RULESETS[_EDITION]
    army = [*cast, *(lots.pick(_without_chance(species)) for _ in range(size - len(cast)))]
    return [rules.profile(id_) for id_ in in_line(rules, army)]


@cache
def _without_chance(species: Species) -> list[str]:
    units = RULESETS[_EDITION].units.items()
    return sorted(id_ for id_, u in units if u.species is species and u.special != Special.REROLL)


def _ready(side: Side) -> list[int]:
    return [place for place, unit in enumerate(side.units) if unit.ready]


def _any_move(lots: Lots, battle: Battle, theme: Special) -> Assign | None:
    """It spares all who have yet to act. The player keeps back the 6, and a unit to give it to."""
    ours, theirs = battle.sides[battle.turn], battle.sides[1 - battle.turn]
    hand, units = ours.hand, _ready(ours)
    if battle.turn == PLAYER:
        kept = [place for place in units if ours.units[place].profile.special is theme][:1]
        hand, units = hand[1:], [place for place in units if place not in kept]
    if battle.winner is not None or not units:
        return None
    die, unit = lots.pick(hand), lots.pick(units)
    targets = [n for n, enemy in enumerate(theirs.units) if _may_hit(ours.units[unit], die, enemy)]
    return Assign(die, unit, lots.pick(targets)) if targets else None


def _may_hit(striker: Unit, die: int, enemy: Unit) -> bool:
    falls = striker.hits(enemy, die) and enemy.wounds + 1 == enemy.profile.life
    return enemy.alive and not (falls and enemy.ready)
