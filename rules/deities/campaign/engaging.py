"""Which battles are fought by hand, and how one begins."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from rules.antares.turn import sequence as antares
from rules.core.delegation import Commanders
from rules.core.game import Closes, Seat
from rules.deities.battle import clashes, odds
from rules.deities.campaign import conversion, miracles, prospects
from rules.deities.campaign.scenery import battlefield_for
from rules.deities.model.armies import WILD, Army
from rules.deities.model.engagement import Engagement, Method
from rules.deities.model.events import PUBLIC, Engaged, Joined, Skirmished
from rules.deities.model.forces import Force
from rules.deities.model.grid import Tile
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey
from rules.siege.battle import sequence as siege
from rules.siege.battle.events import Blows

_SCENERY_SEEDS = 1 << 32

Chance = Callable[[], float]


def engage(play: Play, army: Army, tile: Tile) -> bool:
    """Halt the turn for a battle by hand, or return false if it is to go by ranks."""
    world = play.world
    if world.terms.battles is Method.RANKS:
        return False
    forces = clashes.forces(world, army, tile)
    if world.rules.battles_as_shown:
        chance = _chance_as_shown(Survey(world, army.owner), army, tile, forces[1])
    else:
        chance = _chance_by_secrets(forces)
    if chance is None:
        return False
    seats = army.owner, _commander(forces[1])
    command = Commanders.begin(seats, lambda seat: world.civs[seat].delegation, chance)
    world.battle = Engagement(tile, command, army.key, play.witnesses(tile, *seats))
    play.tell(Engaged(tile, seats), world.battle.audience)
    if world.terms.battles is Method.DICE:
        join(play, Method.DICE)
    return True


def _chance_as_shown(survey: Survey, army: Army, tile: Tile, defenders: Force) -> Chance | None:
    """Return the chance of a battle by hand, in which hidden units fight too, if it is one."""
    everybody = [fighter.unit for fighter in defenders.fighters]
    if not prospects.prospect(survey, army, tile, everybody).by_hand:
        return None
    return partial(prospects.dice_by_the_rules, prospects.facing(survey, army, tile, everybody))


def _chance_by_secrets(forces: tuple[Force, Force]) -> Chance | None:
    """Return the true chance by ranks, if the battle is close enough to be fought by hand."""
    attackers, defenders = forces
    if any(f.army.owner == WILD for f in defenders.fighters) or not all(conversion.armies(forces)):
        return None
    chance = odds.chance(odds.between(attackers, defenders), attackers.rules.foregone_samples)
    return None if max(chance, 1 - chance) > attackers.rules.foregone else lambda: chance


def _commander(force: Force) -> Seat:
    worth: Counter[Seat] = Counter()
    for fighter in force.fighters:
        worth[fighter.army.owner] += fighter.unit.sheet.cost
    return max(sorted(worth), key=worth.__getitem__)


def join(play: Play, method: Method) -> None:
    """Work the miracles of the waiting battle, and roll its dice or set up its table."""
    world, battle = play.world, play.world.battle
    assert battle is not None
    assert battle.army is not None
    forces = clashes.forces(world, world.armies[battle.army], battle.tile)
    battle = replace(battle, miracles=miracles.work(forces))
    clashes.pay_for_miracles(world, forces[0].miracles + forces[1].miracles)
    armies = conversion.armies(forces)
    play.tell(Joined(method, battle.miracles), battle.audience)
    if method is Method.DICE:
        profiles = conversion.dice_armies(world.rules, armies, forces[1].bonus)
        rolled = siege.begin(world.rules.siege, profiles, 0, play.dice)
        world.battle = replace(battle, dice=rolled.state)
        play.tell(Blows(rolled.state.mark, rolled.events), battle.audience)
    else:
        city, seed = world.cities.get(battle.tile), play.dice.roll(_SCENERY_SEEDS)
        battlefield = battlefield_for(
            world.terrain[battle.tile], walled=bool(city and city.walled), seed=seed
        )
        deployed = conversion.new_skirmish(
            world.rules, armies, battlefield, battle.command.seats, forces[1].bonus
        )
        step = antares.begin(deployed, play.dice)
        world.battle = replace(battle, skirmish=step.state)
        play.tell(Skirmished(step.events), battle.audience)
    close(play, battle, Closes.TURN)


def close(play: Play, battle: Engagement, part: Closes) -> None:
    """A battle that the public cannot see gets no posts but those that call a player."""
    if battle.audience & PUBLIC:
        play.close(battle.command.closes(part))
