"""What cities do every turn, in one line for each sort of it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from render.deities.text.words import place_name
from render.language.words import tr
from rules.core.text.phrases import joined
from rules.deities.abilities.records import CHOSEN
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import ArmyOrder, Buy, BuyIn, Send, SetQueue, Several
from rules.deities.model.events import (
    AbilityUsed,
    CityChange,
    CityChanged,
    Fact,
    Ordered,
    Produced,
    Routed,
)
from rules.deities.world.production import item_name
from rules.deities.world.view import WorldView


def is_routine(fact: Fact) -> bool:
    """Whether a post, and the briefing that opens a turn, can do without the fact."""
    if isinstance(fact, AbilityUsed):
        return CHOSEN[fact.ability].routine
    if isinstance(fact, Ordered):
        return isinstance(fact.order, ArmyOrder | Several | Send | SetQueue | Buy | BuyIn)
    if isinstance(fact, Routed):
        return fact.escaped and not fact.lost
    grown = isinstance(fact, CityChanged) and fact.change is CityChange.GREW
    return grown or isinstance(fact, Produced)


def lines(view: WorldView, facts: Sequence[Fact]) -> Iterator[str]:
    changes = (fact for fact in facts if isinstance(fact, CityChanged))
    grown = (fact for fact in changes if fact.change is CityChange.GREW)
    # Translators: an item after "Growing:". {size} is its new number of citizens.
    if sizes := joined(tr("{city} to {size}", city=f.name, size=f.citizens) for f in grown):
        yield tr("Growing: {cities}.", cities=sizes)
    used = (fact for fact in facts if isinstance(fact, AbilityUsed))
    settled = Counter(place_name(view, f.tile) for f in used if f.ability is Ability.JOIN_CITY)
    # Translators: an item after "New citizens:".
    if gains := joined(tr("{number} in {city}", number=n, city=c) for c, n in settled.items()):
        yield tr("New citizens: {cities}.", cities=gains)
    if built := _made(view, facts, bought=False):
        yield tr("Built: {items}.", items=built)
    if bought := _made(view, facts, bought=True):
        yield tr("Bought: {items}.", items=bought)


def _made(view: WorldView, facts: Sequence[Fact], *, bought: bool) -> str:
    made = (fact for fact in facts if isinstance(fact, Produced) and fact.bought == bought)
    return ", ".join(
        tr("{item} in {cities}", item=item_name(view.world.rules, fact.item), cities=fact.city)
        for fact in made
    )
