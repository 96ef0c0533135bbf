"""The odds on the panels of Antares are those of its engine, within the rulebook's margin."""

import re
from itertools import product
from random import Random

import pytest

from bot.chat.controls import Panel
from bot.chat.games.antares.routes import EngageFrom, OpenUnit
from bot.chat.widgets import Menu
from rules.antares.game import ANTARES
from rules.antares.model import hexes
from rules.antares.model.actions import (
    Act,
    Answer,
    Order,
    React,
    Reaction,
    Retarget,
    StandingReaction,
)
from rules.antares.model.events import Attack, Volley
from rules.antares.model.state import Phase, Status
from rules.antares.turn import movement, reactions
from tests.antares.field import Field
from tests.antares.outcomes import Question, true_odds
from tests.antares.scenes import asking, buttons, follow, melee
from tests.harness.scripting import HIT, Script

POINTS, CASUALTIES = 1, 0.1
SPAN = r"([\d.]+)(?:–([\d.]+))?"
FIGURES = rf"{SPAN}% to (harm|be harmed), (?:kills |loses )?{SPAN}"
KINDS = {"Shoot": Attack.SHOOTING, "Firefight": Attack.FIREFIGHT, "Fight": Attack.CLOSE_COMBAT}


def check_span(low, high, truths, margin):
    shown = float(low), float(high or low)
    assert shown == pytest.approx((min(truths), max(truths)), abs=margin)


def check_figures(found, truths):
    check_span(found[1], found[2], [100 * chance for chance, _ in truths], POINTS)
    check_span(found[4], found[5], [average for _, average in truths], CASUALTIES)


def check_reactions(state, rng):
    """Check every button for each unit that is asked. Return their names."""
    mover, panel, checked = state.mover.id, follow(state), set()
    for letter in reactions.asked(state):
        for label, path in buttons(panel).items():
            action = follow(state, path)
            while isinstance(action, Panel):
                action = follow(state, list(buttons(action).values())[-1])
            name, _, odds = label.partition(": ")
            truths = {
                "harm": true_odds(state, action, Question(letter, mover)),
                "be harmed": true_odds(state, action, Question(mover, letter)),
            }
            line = "".join(re.findall(rf"\*\*{name}\*\*: .*", panel.text))
            told = {found[3]: found for found in re.finditer(FIGURES, line)}
            assert set(told) == {what for what, (chance, _) in truths.items() if chance}
            for what, found in told.items():
                check_figures(found, [truths[what]])
            if name.startswith("Withdraw"):
                question = Question(letter, to=hexes.read(name.split()[-1]))
                truths["get there"] = true_odds(state, action, question)
            if odds:
                percent, what = odds.split("% to ")
                check_span(percent, None, [100 * truths[what][0]], POINTS)
                checked.add(name.partition(" to ")[0])
        panel = follow(state, rng.choice(list(buttons(panel).values())))
    return checked


def every_answer(state):
    def answers(letter, reaction):
        if reaction is not Reaction.WITHDRAW or letter != state.underway.act.target:
            return [Answer(letter, reaction)]
        places = movement.retreats(state, state.units[letter], state.mover.at)
        return [Answer(letter, reaction, at) for at in places]

    each = (
        [None, *(answer for reaction in options for answer in answers(letter, reaction))]
        for letter, options in reactions.asked(state).items()
    )
    return [React(tuple(filter(None, some))) for some in product(*each)]


def check_attack(state, label, action, text=""):
    """Play the attack against every answer that the enemy has. Return its kind."""
    verb, name, low, high = re.search(rf"(\w+) (\w+ [A-Z]): {SPAN}%", label).groups()
    unit = action.unit if isinstance(action, Act) else state.mover.id
    assert str(state.units[action.target].label) == name
    step = ANTARES.apply(state, 0, action, Script(rest=HIT))
    plays = [(state, action)]
    if step.state.phase is Phase.REACTION:
        plays = [(step.state, answer) for answer in every_answer(step.state)]
        step = ANTARES.apply(step.state, 1, React(()), Script(rest=HIT))
    assert next(e.attack for e in step.events if isinstance(e, Volley)) is KINDS[verb]
    dealt = [true_odds(*play, Question(unit, action.target)) for play in plays]
    check_span(low, high, [100 * chance for chance, _ in dealt], POINTS)
    line = "".join(re.findall(rf"\*\*{verb} {name}: .*\n.*", text))
    figures = list(re.finditer(FIGURES, line))
    assert len(figures) == (0 if not text else 1 if verb == "Shoot" else 2)
    for found in figures[:1]:
        check_figures(found, dealt)
    for found in figures[1:]:
        check_figures(found, [true_odds(*play, Question(action.target, unit)) for play in plays])
    return verb


def attacks_on(state, panel):
    """Yield each control that shows odds, with its action and any text that says more."""
    for label, path in buttons(panel).items():
        if "%" in label:
            yield label, follow(state, path), panel.text
    for menu in (row for row in panel.rows if isinstance(row, Menu)):
        for choice in (choice for choice in menu.choices if "%" in choice.label):
            yield choice.label, follow(state, (*menu.to, choice.step)), ""


def check_attacks(state, rng):
    unit = state.units["A"]
    panel = follow(state, OpenUnit("A").path)
    places = [] if unit.shaken else list(movement.ways(state, unit, Order.ENGAGE))
    reached = (follow(state, EngageFrom("A", at).path) for at in places)
    aiming = [panel for panel in reached if isinstance(panel, Panel)]
    picks = [list(attacks_on(state, p)) for p in (panel, *rng.sample(aiming, bool(aiming)))]
    return {check_attack(state, *rng.choice(attacks)) for attacks in picks if attacks}


def test_the_rulebook_states_the_margin():
    [text] = [str(topic.text) for topic in ANTARES.rulebook.topics if topic.id == "theodds"]

    assert "within one point" in text
    assert f"within {CASUALTIES}" in text


def test_the_odds_of_every_reaction():
    states = filter(None, map(asking, range(14)))

    checked = {name for state in states for name in check_reactions(state, Random(0))}

    assert checked == {"Return fire", "Opportunity fire", "Take cover", "Withdraw", "No reaction"}


def test_the_odds_and_the_kind_of_every_attack():
    checked = {v for seed in range(16) for v in check_attacks(melee(seed, "ABST"), Random(seed))}

    assert checked == set(KINDS)


def test_return_fire_is_by_the_survivors_and_needs_its_test():
    field = Field("A rifle A5, S scouts H5").set("S", standing=StandingReaction.ASK)

    offered = buttons(follow(field.order("A", "engage", "B5", "S").state))

    # Each of 5 shots kills 0.4 × 0.6 = 0.24, so 0, 1 or 2 fall 25.4%, 40.0% and 25.3% of the time.
    # 3, 2 or 1 shots back at 0.25 then harm 57.8%, 43.8% and 25%: 38.5% in all. Its test is 90%.
    assert "Return fire: 35% to harm" in offered
    # 0.9 × (1 − 0.8³), for all three at a further −1.
    assert "Opportunity fire: 44% to harm" in offered


def test_an_attack_allows_for_the_fire_that_its_move_draws():
    field = Field("A scouts A5, S levy H5, T heavy H7, U scouts H3").set(
        "TU", standing=StandingReaction.ASK
    )
    state = field.set("S", status=Status.READY).state

    attack = next(attacks_on(state, follow(state, EngageFrom("A", hexes.read("B5")).path)))

    # Unhindered, three shots each harm 0.5 × 0.7 of the time.
    assert re.fullmatch(r"Shoot Levy S: \d+–73%", attack[0])
    check_attack(state, *attack)


def test_a_new_target_that_has_reacted_already_cannot_change_the_odds():
    field = Field("A rifle A5, S levy E5, T scouts H5, U rifle H7").set(
        "S", standing=StandingReaction.WITHDRAW
    )
    field.set("T", standing=StandingReaction.FIRE).order(
        "A", "engage", "B5", "S", dice=(1, 10, 10, 10, 1, 1)
    )
    state = field.set("U", standing=StandingReaction.ASK).state
    assert state.phase is Phase.RETARGET

    attacks = list(attacks_on(state, follow(state)))

    assert {action: "–" in label for label, action, _ in attacks} == {
        Retarget("S"): False,
        Retarget("T"): False,
        Retarget("U"): True,
    }
    for attack in attacks:
        check_attack(state, *attack)
