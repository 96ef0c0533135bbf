"""Over seeded games: a plan holds what was chosen, and stops when and why the rulebook says."""

import re
from functools import cache
from random import Random

from bot.chat.controls import Panel
from bot.chat.games.antares import plan_panel, typed_plans
from bot.chat.widgets import Menu
from rules.antares.game import ANTARES
from rules.antares.model import hexes
from rules.antares.model.actions import (
    Act,
    ArmPlan,
    ByPlan,
    Intent,
    Order,
    Plan,
    StopPlan,
    StopReason,
)
from rules.antares.model.events import Checked
from rules.antares.model.state import Phase, Status
from rules.antares.turn import choices, planning
from rules.core.dice import CommittedDice
from rules.core.referee import Position, Referee
from rules.core.refusal import Refusal
from tests.antares import truths
from tests.antares.scenes import buttons, desk_at, follow, melee
from tests.antares.truths import gap, side


def some_order(state, seat, rng):
    """Pick a unit, then a sort of order, so that charges and shots from a stand are common."""
    sorts = {}
    for unit in rng.sample(units := side(state, seat), min(1, len(units))):
        for act in choices.acts(state, unit):
            charges = act.to is not None and bool(truths.touching(state, unit.id, act.to))
            sorts.setdefault((act.order, act.to is None, not act.target, charges), []).append(act)
    acts = [rng.choice(each) for (order, *_), each in sorts.items() if order is not Order.SUPPORT]
    return rng.choice(acts) if acts else None


def planner(view, seat, rng):
    """Arm a plan of random orders and intents. Now and then, act by hand."""
    orders = ()
    while view.phase is Phase.ACTION and len(orders) < 3 and rng.random() < 0.8:
        if act := some_order(planning.projected(view, seat, orders), seat, rng):
            orders += (act,)
    if not orders:
        return ANTARES.computers["random"](view, seat, rng)
    intents = tuple(i for i in Intent if rng.random() < 0.5) if rng.random() < 0.7 else ()
    return planning.arming(view, seat, Plan(orders, intents))


class Owner:
    """What a plan's owner knows: the plan, the table after their last turn, and best statuses."""

    def __init__(self, seat, plan, state):
        self.seat, self.orders, self.intents = seat, plan.orders, plan.intents
        self.armed_in, self.best = state.game_turn, {}
        self.look(state)

    def look(self, state):
        self.places = {letter: unit.at for letter, unit in state.units.items()}
        for unit in side(state, self.seat):
            self.best[unit.id] = min(unit.status, self.best.get(unit.id, unit.status))

    def news(self, state):
        """Return every change for which the rulebook stops a plan."""
        found = {StopPlan(reason, letter) for reason, letter in self._losses(state)}
        for foe in side(state, 1 - self.seat):
            if foe.at != self.places[foe.id]:
                found |= {StopPlan(reason, foe.id) for reason in self._moved(state, foe)}
        if self.armed_in < state.game_turn == state.game_turns and state.scenario != "relays":
            found.add(StopPlan(StopReason.LAST_TURN))
        return found

    def _losses(self, state):
        for letter, best in self.best.items():
            now = state.units[letter].status if letter in state.units else None
            if now is None and best is not Status.BROKEN:
                yield StopReason.DESTROYED, letter
            elif now is Status.BROKEN and now > best:
                yield StopReason.BROKEN, letter
            elif now is Status.EXHAUSTED and now > best and Intent.REST not in self.intents:
                yield StopReason.EXHAUSTED, letter

    def _moved(self, state, foe):
        ours, was = side(state, self.seat), self.places[foe.id]

        def close(at, others):
            sees = state.battlefield.in_sight
            return any(gap(at, [other]) <= truths.CLOSE and sees(at, other) for other in others)

        if truths.touching(state, foe.id, foe.at):
            yield StopReason.CHARGED
        for each in state.battlefield.objectives:
            matters = Intent.SEIZE not in self.intents or any(gap(u.at, each) <= 1 for u in ours)
            if matters and gap(foe.at, each) <= 1 < gap(was, each):
                yield StopReason.OBJECTIVE
        if close(foe.at, [u.at for u in ours]) and not close(
            was, [self.places[u.id] for u in ours]
        ):
            yield StopReason.APPROACHED

    def live_orders(self, state):
        """Return the orders from the first that the rulebook does not skip."""

        def skipped(act):
            unit = state.units.get(act.unit)
            stays = act.to is None or (unit and act.to == unit.at)
            if act.target:
                return stays and act.target not in state.units
            idle = {
                Order.REST: unit and unit.status is Status.ACTIVE,
                Order.REGROUP: unit and unit.status is not Status.BROKEN,
            }
            return idle.get(act.order, unit and stays)

        return next((self.orders[n:] for n, a in enumerate(self.orders) if not skipped(a)), ())

    def check(self, state, step):
        news, orders = self.news(state), self.live_orders(state)
        if step == StopPlan(StopReason.RUN_OUT):
            assert (orders, self.intents) == ((), ())
        elif news:
            assert step in news
        elif isinstance(step, ByPlan):
            rests = Intent.REST in self.intents and getattr(step.act, "order", None) is Order.REST
            assert rests or (step.act == orders[0] if orders else self.intents)
            self.orders = self.orders[step.used :]
        elif orders:
            assert step == StopPlan(StopReason.IMPOSSIBLE, orders[0].unit)
            assert is_refused(state, self.seat, orders[0])
        else:
            assert step == StopPlan(StopReason.DONE)
            assert self.intents
            assert Intent.PASS not in self.intents


def is_refused(state, seat, act):
    """Return whether an order could not be played, or only as a fight that it did not name."""
    try:
        ANTARES.apply(state, seat, act, CommittedDice("any"))
    except Refusal:
        return True
    return act.target is None and bool(truths.touching(state, act.unit, act.to))


def test_a_plan_stops_at_once_for_a_true_reason_and_never_without_a_word():
    met = set()
    for seed in range(24):
        state, owners = melee(seed, "ABCSTU"), {}
        state.game_turn = 4
        referee = Referee(ANTARES, str(seed), {0: planner, 1: planner})
        for move in referee.resume(Position(state, 0, 0)):
            seat, action, after = move.seat, move.action, move.position.state
            if isinstance(action, ByPlan | StopPlan):
                owners[seat].check(state, action)
            elif state.phase is Phase.ACTION:
                assert seat not in owners, "The owner was asked, with no stop to say why."
            if isinstance(action, StopPlan):
                met.add(action.change)
                del owners[seat]
            elif isinstance(action, ArmPlan):
                owners[seat] = Owner(seat, action.plan, state)
            if move.closes and state.acting in owners:
                owners[state.acting].look(before_checks(after, move.events))
            state = after

    assert met == set(StopReason) - {StopReason.TAKEN_BACK}


def before_checks(state, events):
    """Return the table as a combat turn left it, before any new game turn's status checks."""
    state = state.copy()
    for event in events:
        if isinstance(event, Checked) and event.after is not None:
            state.change(event.unit.letter, status=event.before)
    return state


def controls(panel):
    for row in panel.rows:
        if isinstance(row, Menu):
            yield from ((choice.label, (*row.to, choice.step)) for choice in row.choices)
        else:
            yield from ((button.label, button.to) for button in row)


def chosen_by(labels):
    """Read an order off the labels that were pressed, as its player would."""
    pressed = " | ".join(labels)
    place = re.search(r"\| ([A-P]\d+): ", pressed)
    target = re.search(r"(?:Shoot|Firefight|Fight) \w+ ([S-Z]):", pressed)
    named = (order for order in Order if re.search(rf"\b{order.capitalize()}\b", pressed))
    letter = re.match(r"\w+ ([A-H])\b", pressed)[1]
    to = place and hexes.read(place[1])
    return Act(letter, next(named, Order.ENGAGE), to, target and target[1])


def check_last_order(state, editor, chosen):
    """Arm a draft, whose last order must be told, stored and played as the one that was chosen."""
    told = re.findall(r"\*\*\d\.\*\* (.*)", editor.text)[-1]
    places = [] if chosen.to is None else [hexes.name(chosen.to)]
    assert re.findall(r"\b[A-P]\d+", told) == places, told
    assert re.findall(r"\b[A-Z]\b", told) == [*filter(None, (chosen.unit, chosen.target))], told
    assert ("manoeuvres" in told) == (chosen.order is Order.MANOEUVRE)
    [arm] = [path for label, path in buttons(editor).items() if label.startswith("Arm")]
    armed = ANTARES.apply(state, 0, follow(state, arm), CommittedDice("any")).state
    assert armed.plan_of(0).plan.orders[-1] == chosen
    return chosen.order, chosen.to is not None, chosen.target is not None


def test_an_order_that_buttons_put_into_a_plan_is_the_one_that_was_chosen():
    rng, met = Random(0), set()
    for state in (melee(seed, "ABS") for seed in range(10)):
        panel_at = cache(lambda path, state=state: follow(state, path))
        for _ in range(5):
            editor = panel_at(("plan", "p"))
            for _ in range(2):
                panel, labels = panel_at(buttons(editor)["Add an order…"]), []
                while "of your plan" in panel.text and (rows := [row for row in panel.rows if row]):
                    label, path = rng.choice(list(controls(Panel("", [rng.choice(rows)]))))
                    panel, labels = panel_at(path), [*labels, label]
                if labels:
                    met.add(check_last_order(state, editor := panel, chosen_by(labels)))

    engages = {(Order.ENGAGE, *how) for how in ((False, True), (True, True), (True, False))}
    assert met == {*engages, (Order.MANOEUVRE, True, False), (Order.REST, False, False)}


def spellings(act, stands):
    to, target = hexes.name(stands if act.to is None else act.to), act.target or "none"
    if act.order is Order.ENGAGE:
        yield f"{act.unit} engage {to} attack {target}"
        yield f"{act.unit} moves to {to} and shoots {target}"
        yield from [f"{act.unit} attack {target}"] if act.to is None else []
    else:
        yield f"{act.unit} {act.order} {'' if act.to is None else to}"


def test_an_order_that_is_typed_into_a_plan_is_the_one_that_was_chosen():
    rng, met = Random(0), set()
    for state in (melee(seed, "ABS") for seed in range(12)):
        desk, orders, typed = desk_at(state), (), []
        for _ in range(3):
            then = planning.projected(state, 0, orders)
            if act := some_order(then, 0, rng):
                for text in spellings(act, then.units[act.unit].at):
                    plan = typed_plans.plan(desk, ", ".join([*typed, text]), "", "")
                    met.add(check_last_order(state, plan_panel.editor(desk, plan), act))
                orders, typed = (*orders, act), [*typed, text]

    assert {(Order.ENGAGE, False, True), (Order.ENGAGE, True, True)} <= met
