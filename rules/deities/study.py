"""The openings and milestones of Deities, for self-play."""

from collections.abc import Iterator, Sequence
from typing import TypeGuard

from rules.core.game import Study
from rules.core.text.phrases import source_text
from rules.deities.abilities.record import Passive
from rules.deities.abilities.records import RECORDS
from rules.deities.market import market
from rules.deities.model import events
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Board, EndTurn, Seated, TakeSide
from rules.deities.model.events import Clash, Fact, News
from rules.deities.model.kinds import DEITIES
from rules.deities.model.state import World
from rules.deities.model.units import Unit
from rules.deities.world.production import holding_of, item_name

EARLY = 8
_PASSIVE = [
    a
    for a, record in RECORDS.items()
    if isinstance(record, Passive) and a is not Ability.TROOP_CARRIER
]
"""A carrier counts as used only when it is boarded."""


def _milestones(news: Sequence[News], world: World) -> Iterator[str]:
    round_, rules = 0, world.rules
    greatest = {a for rows in rules.morale_table.values() for a in rows[2]} - {Ability.MORALE_BONUS}
    for fact in (item.fact for item in news):
        if isinstance(fact, events.RoundBegan):
            round_ = fact.round
        elif isinstance(fact, events.Fought) and round_ <= EARLY:
            yield f"a battle by round {EARLY}"  # unshown
        elif isinstance(fact, events.Produced):
            yield f"used: {source_text(item_name(rules, fact.item))}"
        elif isinstance(fact, events.Marched):
            yield from (f"used: {rules.kind(unit_type).name}" for unit_type in fact.units)
        yield from _of_the_race(fact)
        for ability in _abilities(fact):
            yield f"used: {source_text(ability.label)}"
            if ability in greatest:
                yield "a morale-3 ability"  # unshown
    yield from _of_the_pace([item.fact for item in news], world)
    for unit in (unit for seat in world.living for unit in world.units_of(seat)):
        yield from _borne(unit)


def _of_the_pace(facts: Sequence[Fact], world: World) -> Iterator[str]:
    made = [fact for fact in facts if isinstance(fact, events.Produced)]
    units = [fact for fact in made if not holding_of(fact.item)]
    advanced = {fact.owner for fact in units if world.rules.kind(fact.item).advanced}
    if advanced:
        yield "an Advanced unit"  # unshown
    if len(advanced) == len(world.civs):
        yield "each side fields an Advanced unit"  # unshown
    founded = {fact.name for fact in facts if _is_founding(fact)}
    if any(holding_of(fact.item) and fact.city in founded for fact in made):
        yield "a founded city finishes a holding"  # unshown


def _is_founding(fact: Fact) -> TypeGuard[events.CityChanged]:
    return isinstance(fact, events.CityChanged) and fact.change is events.CityChange.FOUNDED


def _of_the_race(fact: Fact) -> Iterator[str]:
    match fact:
        case events.Won(victory):
            yield f"won by {victory}"  # unshown
        case events.Scored():
            yield "decided by the final count"  # unshown
        case events.ClaimFell():
            yield "a claim is stopped"  # unshown
        case events.PactMade(pact):
            yield "a pact is made"  # unshown
            yield f"a pact is made: {pact.bond}"  # unshown
        case events.PactBroken():
            yield "a pact is broken"  # unshown


def _abilities(fact: Fact) -> Sequence[Ability]:
    if isinstance(fact, events.AbilityUsed):
        return [fact.ability]
    if isinstance(fact, events.Fought):
        deed = {Clash.ASSASSINATION: [Ability.ASSASSINATE], Clash.BOMBARDMENT: [Ability.BOMBARD]}
        return [*fact.attackers.miracles, *fact.defenders.miracles, *deed.get(fact.clash, [])]
    if isinstance(fact, events.Ordered) and isinstance(fact.order, Board):
        return [Ability.TROOP_CARRIER]
    return [Ability.BUILD_CITY] if _is_founding(fact) else []


def _borne(unit: Unit) -> Iterator[str]:
    """A passive ability counts as used when a unit has it at the end."""
    yield f"used: {unit.kind.name}"
    yield from (f"used: {source_text(ability.label)}" for ability in _PASSIVE if unit.can(ability))


STUDY = Study(
    {side.value: TakeSide(side) for side in DEITIES},
    _milestones,
    set_up=TakeSide | Seated,
    endings=EndTurn,
    market=market,
)
