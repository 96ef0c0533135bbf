"""A review's judgement of an army's order, and of a turn's end, by what the hard computer values.

The measure is mana. Land is left out, since no one step for it is clearly wrong.
"""

from collections.abc import Sequence

from rules.antares.computer import judging as skirmishes
from rules.antares.model.actions import InSkirmish
from rules.core.game import Seat
from rules.core.judgement import SOUND, Judgement, opinion
from rules.core.text.phrases import Words, phrase
from rules.deities.battle import odds
from rules.deities.campaign import prospects
from rules.deities.computer import attacking
from rules.deities.computer.hard import strategist
from rules.deities.computer.hard.budget import Budget
from rules.deities.computer.hard.manoeuvres import Manoeuvre
from rules.deities.computer.hard.perils import Perils, holding_power
from rules.deities.computer.hard.weights import TUNED
from rules.deities.computer.motive import Motive
from rules.deities.computer.walking import free_armies
from rules.deities.model.actions import (
    ArmyOrder,
    Buy,
    BuyIn,
    DeitiesAction,
    EndTurn,
    Hurry,
    March,
    Merge,
    Send,
    SetStance,
    Several,
)
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.orders.ways import Ways
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView
from rules.siege.battle import judging as battles
from rules.siege.battle.actions import BattleAction

_CLEAR = 15
"""The mana that an order must cost to be doubted."""
_SAMPLES, _POOR_ODDS = 40, 0.25
_A_CITY_DELAYED = 30
_IDLE_MANA, _INCOMES_KEPT = 0.15, 2
"""What a round costs of the mana that lies unspent, beyond so many rounds' income."""


def judge(
    view: WorldView, seat: Seat, action: DeitiesAction, sequel: Sequence[object]
) -> Judgement | None:
    if (battle := view.world.battle) is not None:
        if battle.dice is not None and isinstance(action, BattleAction):
            return battles.judge(battle.dice, action, battles.IN_A_WAR)
        if battle.skirmish is not None and isinstance(action, InSkirmish):
            return skirmishes.judge(battle.skirmish, battle.command.side_of(seat), action)
        return None
    if isinstance(action, March):
        return _Critic(view, seat, sequel).march(action)
    return _Critic(view, seat, sequel).end_of_turn() if isinstance(action, EndTurn) else None


def _armies_in(order: object) -> set[int]:
    match order:
        case Several(orders):
            return {army for each in orders for army in _armies_in(each)}
        case Send(armies):
            return set(armies)
        case Merge(army, into):
            return {army, into}
    return {order.army} if isinstance(order, ArmyOrder) else set()


class _Critic:
    """Holds good for one position. An army that gets another order in this round is let be."""

    def __init__(self, view: WorldView, seat: Seat, sequel: Sequence[object]) -> None:
        self._survey = Survey(view.world, seat)
        self._outlook = strategist.outlook_of(view, self._survey)
        self._perils = Perils(self._outlook, TUNED)
        moves = [order for order in sequel if not isinstance(order, SetStance)]
        self._ordered = {army for order in moves for army in _armies_in(order)}
        self._goals = {order.to for order in sequel if isinstance(order, March)}
        self._bought_in = {order.city for order in sequel if isinstance(order, Buy)}
        self._bought_in |= {c for order in sequel if isinstance(order, BuyIn) for c in order.cities}
        self._spends = bool(self._bought_in) or any(isinstance(each, Hurry) for each in sequel)

    def march(self, march: March) -> Judgement | None:
        army = self._survey.army(march.army)
        if march.settle or not Ways(self._survey, army).within(army.moves) >> march.to & 1:
            return None
        covered = self._goals | self._bought_in
        if army.number in self._ordered or covered & {march.to, army.tile}:
            return SOUND
        return self._against_hard(army, march.to)

    def end_of_turn(self) -> Judgement:
        """With sealed turns, orders may still follow it."""
        idle = [a for a in free_armies(self._survey, guards_too=True) if a.moves]
        found = [self._against_hard(a, a.tile) for a in idle if a.number not in self._ordered]
        return max([self._hoard(), *found], key=lambda judgement: judgement.cost)

    def _hoard(self) -> Judgement:
        mana = self._survey.civ.mana
        cost = _IDLE_MANA * (mana - _INCOMES_KEPT * self._survey.mana_income) / _CLEAR
        if cost < 1 or self._spends or not (order := Budget(self._outlook, TUNED).purchase()):
            return SOUND
        return opinion(order, cost, phrase("It left much mana unspent."))

    def _against_hard(self, army: Army, tile: Tile) -> Judgement:
        better, motive = strategist.order_for(self._outlook, army)
        if motive is Motive.SETTLE and tile == army.tile and not isinstance(better, SetStance):
            idle = phrase("It left an army idle that could found a city.")
            return opinion(better, _A_CITY_DELAYED / _CLEAR, idle)
        ways = Ways(self._survey, army)
        if not isinstance(better, March | SetStance):
            better, _ = Manoeuvre(self._outlook, TUNED, army, ways).best()
        goal = better.to if isinstance(better, March) else army.tile
        reach = ways.within(army.moves) | 1 << army.tile
        if goal == tile or goal in self._goals or not reach >> goal & 1:
            return SOUND
        ours, its = self._merits(army, tile), self._merits(army, goal)
        losses = [best - played for best, played in zip(its, ours, strict=True)]
        flaws = self._flaws(army, tile, poor_attack=ours[0] < 0)
        return opinion(better, sum(losses) / _CLEAR, flaws[losses.index(max(losses))])

    def _flaws(self, army: Army, tile: Tile, *, poor_attack: bool) -> tuple[Words, Words, Words]:
        """In the order of the merits."""
        attack = phrase("It attacked against the odds.") if poor_attack else ""
        if tile == army.tile:
            attack = phrase("It let a good attack go by.")
        guard = phrase("It left a place too weakly guarded.")
        return attack, phrase("It left an army in danger."), guard

    def _merits(self, army: Army, tile: Tile) -> tuple[float, float, float]:
        """Return what an army gains by an attack there, by its own safety, and as a guard."""
        survey, perils, gain = self._survey, self._perils, 0.0
        if tile != army.tile and survey.hostile >> tile & 1:
            gain, tile = self._attack(army, tile), army.tile
        friends, strength = perils.friends(tile, army), might(army.units)
        risk = perils.risk(tile, strength + holding_power(friends))
        return gain, -perils.worth(army.units) * risk, perils.saved(tile, friends, strength)

    def _attack(self, army: Army, tile: Tile) -> float:
        survey = self._survey
        gain = attacking.gains(self._outlook, army, Ways(survey, army)).get(tile, 0)
        if gain > 0 or not survey.enemy_units(tile):
            return gain
        if (ahead := prospects.prospect(survey, army, tile)).by_hand:
            chance = prospects.dice_by_the_rules(ahead.matchup, rough=True)
        else:
            chance = odds.chance(odds.as_seen(survey, army.units, tile), _SAMPLES)
        return -self._perils.worth(army.units) * (1 - chance) if chance < _POOR_ODDS else 0
