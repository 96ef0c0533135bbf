"""The odds of an attack or a reaction, in words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from render.language.numbers import decimal, percentage
from render.language.words import tr
from rules.antares.model import hexes
from rules.antares.model.actions import Answer, Reaction
from rules.antares.model.hexes import Hex
from rules.antares.model.state import Skirmish, Unit
from rules.antares.turn import activation, forecast, reactions
from rules.antares.turn.forecast import Harm

_DASH = "\N{EN DASH}"
_CERTAIN = 1 - 1e-9


class Exchange(NamedTuple):
    """What each of two units does to the other, for each way in which the enemy may react."""

    dealt: list[Harm]
    taken: list[Harm]


def of_attack(skirmish: Skirmish, unit: Unit, target: Unit) -> Exchange:
    """Return the odds of an attack by a unit that stands where its move would end."""
    ways = forecast.planned(activation.foreseen(skirmish, unit, target.id), target.id)
    return Exchange(list(map(forecast.harm_to, ways)), list(map(forecast.harm_by, ways)))


def percent(chance: float) -> int:
    """Round a chance, so that only the impossible shows as 0, and only the certain as 100."""
    rounded = round(100 * chance)
    return rounded if not 0 < chance < _CERTAIN else min(99, max(1, rounded))


def to_harm(harms: Sequence[Harm]) -> str:
    """Return the chance of a casualty, such as "76%" or "54–76%"."""
    each = [percent(harm.chance) for harm in harms]
    low, high = min(each), max(each)
    return percentage(high) if low == high else f"{low}{_DASH}{percentage(high)}"


def in_full(harms: Sequence[Harm], target: Unit) -> str:
    """Return what an attack does, such as "76% to harm, kills 1.2 on average"."""
    odds, mean = to_harm(harms), _average(harms)
    if target.profile.wounds > 1:
        return tr("{odds} to harm, {mean} wounds on average", odds=odds, mean=mean)
    return tr("{odds} to harm, kills {mean} on average", odds=odds, mean=mean)


def risk_in_full(harms: Sequence[Harm], unit: Unit) -> str:
    """Return what a unit suffers, such as "76% to be harmed, loses 1.2 on average"."""
    odds, mean = to_harm(harms), _average(harms)
    if unit.profile.wounds > 1:
        return tr("{odds} to be harmed, {mean} wounds on average", odds=odds, mean=mean)
    return tr("{odds} to be harmed, loses {mean} on average", odds=odds, mean=mean)


def _average(harms: Sequence[Harm]) -> str:
    each = [harm.casualties for harm in harms]
    low, high = decimal(min(each)), decimal(max(each))
    return low if low == high else f"{low}{_DASH}{high}"


def note_on(labels: Iterable[str]) -> list[str]:
    ranged = any(_DASH in label for label in labels)
    return [tr("The odds depend on how the enemy reacts.")] if ranged else []


def answer_name(reaction: Reaction, to: Hex | None) -> str:
    return str(reaction.label) if to is None else tr("Withdraw to {hex}", hex=hexes.name(to))


class Prospect(NamedTuple):
    """What one unit's answer to an action comes to."""

    reaction: Reaction | None
    dealt: Harm
    taken: Harm
    refuge: Hex | None = None
    arrives: float = 0
    """The chance that a unit which withdraws gets to its refuge."""

    @property
    def name(self) -> str:
        return answer_name(self.reaction, self.refuge) if self.reaction else tr("No reaction")

    @property
    def label(self) -> str:
        """The answer's name, with the one figure that it is chosen for, if it has any."""
        if self.refuge is not None:
            figure = tr("{odds} to get there", odds=percentage(percent(self.arrives)))
        elif self.reaction in (Reaction.RETURN_FIRE, Reaction.OPPORTUNITY_FIRE):
            figure = tr("{odds} to harm", odds=to_harm([self.dealt]))
        elif self.taken.chance:
            figure = tr("{odds} to be harmed", odds=to_harm([self.taken]))
        else:
            return self.name
        return f"{self.name}: {figure}"

    def details(self, unit: Unit, mover: Unit) -> str:
        facts = [in_full([self.dealt], mover)] if self.dealt.chance else []
        facts += [risk_in_full([self.taken], unit)] if self.taken.chance else []
        return " · ".join(facts)


def of_answer(skirmish: Skirmish, given: Sequence[Answer], letter: str) -> Prospect:
    """Return a unit's prospect, given the answers of all. One that is left out does not react."""
    answer = next((answer for answer in given if answer.unit == letter), None)
    endings = forecast.endings(skirmish, reactions.with_standing(skirmish, given), letter)
    dealt, taken = forecast.harm_by(endings), forecast.harm_to(endings)
    if answer is None or answer.reaction is not Reaction.WITHDRAW:
        return Prospect(answer.reaction if answer else None, dealt, taken)
    path = reactions.way_back(skirmish, answer, skirmish.mover)
    assert path is not None
    arrives = sum(ending.chance for ending in endings if ending.unit.at == path[-1])
    return Prospect(answer.reaction, dealt, taken, path[-1], arrives)
