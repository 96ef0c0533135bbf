"""Typed commands are read whole or refused, and whatever they suggest they accept."""

from contextlib import suppress
from itertools import product
from random import Random

import pytest

from bot.chat.controls import Panel
from bot.chat.games.antares import drafts, suggestions, typed_orders, typed_plans
from bot.chat.games.antares.typed_units import read_unit
from bot.chat.routes import Route
from rules.antares.game import ANTARES
from rules.antares.model import hexes
from rules.antares.model.actions import (
    Act,
    Answer,
    ArmPlan,
    Order,
    Plan,
    React,
    Reaction,
    StandingReaction,
)
from rules.antares.model.battlefield import Scenario
from rules.antares.model.state import Phase, Status
from rules.core.dice import CommittedDice
from rules.core.refusal import Refusal
from tests.antares.field import RULES, Field, at
from tests.antares.scenes import asking, desk_at, follow, melee
from tests.language import pseudo

FORCE = Field("A rifle D1, B rifle E2, C drone F1, D heavy A1, S levy H9").state


@pytest.mark.parametrize(
    ("letter", "ways"),
    [
        ("B", "b|Rifles B|rifle squad b|B rifles|riflesb|E2|2e|e 2|rifles at E2|unit B|B at e 2"),
        ("C", "war drone|drone|War Drone C|the drone|war-drone|wardrone|war dorne|1F"),
        ("D", "heavy weapon team|heavy weapons|heavy|team|d|D on A1"),
    ],
)
def test_a_unit_goes_by_any_of_its_names(letter, ways):
    assert {way for way in ways.split("|") if read_unit(FORCE, 0, way).id != letter} == set()


@pytest.mark.parametrize(
    "typed",
    [
        "Rifles Q",
        "Drone A",
        "A B",
        "Rifles A and Drone C",
        "A at E2",
        "2 drones",
        "levy",
        "?",
        "at",
    ],
)
def test_a_unit_of_which_a_part_does_not_fit_is_refused(typed):
    with pytest.raises(Refusal, match="I find no unit"):
        read_unit(FORCE, 0, typed)


@pytest.mark.parametrize(
    ("typed", "force"),
    [
        ("rifles scouts drone", ("rifle-squad", "scouts", "war-drone")),
        ("two levies & a heavy", ("levy", "levy", "heavy-weapon-team")),
        ("spearhed", RULES.forces["Spearhead"]),
    ],
)
def test_a_force_is_read(typed, force):
    state = ANTARES.set_up({"scenario": "meeting"}, 2, CommittedDice("any")).state

    assert typed_orders.muster(desk_at(state), typed).force == force
    with pytest.raises(Refusal, match="Line"):
        typed_orders.muster(desk_at(state), f"Line: {typed}")


def asked(letters="ST"):
    field = Field("A rifle A5, S drone H5, T scouts E5, U levy P12")
    return desk_at(
        field.set(letters, standing=StandingReaction.ASK).order("A", "engage", "B5", "S").state
    )


COVER, AWAY = Answer("S", Reaction.TAKE_COVER), Answer("T", Reaction.WITHDRAW, at("G4"))


@pytest.mark.parametrize(
    ("letters", "typed", "answers"),
    [
        ("ST", "no reaction", ()),
        ("ST", "S no reaction", ()),
        ("ST", "war drone: take cover; scouts withdraw to 4g", (COVER, AWAY)),
        ("ST", "H5 cover & Scouts T does not react", (COVER,)),
        ("ST", "drone takes cover, t withdraws g 4", (COVER, AWAY)),
        ("S", "take cover", (COVER,)),
        ("T", "withdraw to G4", (AWAY,)),
    ],
)
def test_reactions_are_read(letters, typed, answers):
    assert typed_orders.react(asked(letters), typed) == React(answers)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (",", "cannot read"),
        ("take cover", "cannot read “take cover”"),
        ("none, S take cover", "cannot read “none”"),
        ("S and T none", "cannot read “S”"),
        ("S take cover T withdraw", "“S take cover T”"),
        ("S take cover now", "cannot read"),
        ("S none, S take cover", "only one answer"),
        ("S none G4", "Only a withdrawal"),
        ("U none", "Levy U is not being asked"),
        ("E cover", "no unit “E”"),
        ("S fire", "could be Return fire or Opportunity fire"),
    ],
)
def test_no_part_of_an_answer_is_dropped(typed, why):
    with pytest.raises(Refusal, match=why):
        typed_orders.react(asked(), typed)


def test_no_part_of_an_order_is_ignored():
    desk = desk_at(Field("A rifle A5, S levy C5").state)

    with pytest.raises(Refusal, match="must fight"):
        typed_orders.order(desk, "A", "", "B5", "none")
    with pytest.raises(Refusal, match="Only an Engage has a target"):
        typed_orders.order(desk, "A", "rest", "", "none")


COMMANDS = {
    typed_orders.muster: {"units": suggestions.ready_made},
    typed_orders.deploy: {"unit": suggestions.to_deploy, "at": suggestions.zone},
    typed_orders.order: {
        "unit": suggestions.to_order,
        "action": None,
        "to": suggestions.places,
        "target": suggestions.targets,
    },
    typed_orders.retarget: {"unit": suggestions.new_targets},
    typed_orders.react: {"answers": suggestions.answers},
}


def moments():
    dice = CommittedDice("any")
    opening = ANTARES.set_up({"scenario": "relays"}, 2, dice).state
    yield opening
    yield ANTARES.apply(opening, 0, next(iter(ANTARES.choices(opening, 0))), dice).state
    yield from (melee(seed) for seed in range(3))
    yield from filter(None, map(asking, range(3)))
    edge = Field(
        "A rifle C11, B levy E5, C scouts A1, S levy F5, T levy D8",
        "",
        Scenario.BREAKTHROUGH,
        attacker=0,
    )
    yield edge.set("C", status=Status.BROKEN, health=1, regrouping=True).state
    field = Field("A rifle A5, B levy A6, S scouts E5").set("B", supporting=True)
    yield (
        field.set("S", standing=StandingReaction.WITHDRAW)
        .order("A", "engage", "B5", dice=(1,))
        .state
    )
    yield field.do(next(iter(ANTARES.choices(field.state, 0)))).state
    assert field.state.phase is Phase.SUPPORT


def fillings(state, seat, names, rng):
    """Yield ways to fill in a command's options, sensible or not."""
    own, theirs = ([unit.id for unit in state.side(side)] for side in (seat, 1 - seat))
    values = {
        "unit": ["", *own],
        "action": ["", "", *Order],
        "to": ["", "", "off", "G5", "H6", "D10"],
        "target": ["", "", "none", *theirs],
    }
    every = list(product(*(values.get(name, [""]) for name in names)))
    for filling in [*rng.sample(every, min(len(every), 20)), *((u, "", "", "") for u in own)]:
        yield dict(zip(names, filling, strict=False))


def test_every_suggestion_is_accepted_with_the_other_options_as_they_are():
    rng, tried = Random(0), set()
    for state, seat, (read, options) in product(moments(), (0, 1), COMMANDS.items()):
        desk = desk_at(state, seat)
        for filled, (option, suggest) in product(
            fillings(state, seat, options, rng), options.items()
        ):
            choices = []
            with suppress(Refusal):
                choices = suggest(desk, (filled | {option: ""}).get) if suggest else []
            assert len({choice.label[:100] for choice in choices}) == len(choices)
            for choice in choices:
                meant = read(desk, *(filled | {option: choice.step}).values())
                meant = (
                    follow(state, meant.path)
                    if isinstance(meant, Route) and rng.random() < 0.1
                    else meant
                )
                if not isinstance(meant, Panel | Route):
                    ANTARES.apply(state, seat, meant, CommittedDice("any"))
                tried.add(suggest)
    assert tried == {suggest for each in COMMANDS.values() for suggest in each.values() if suggest}


def test_a_suggestion_is_worded_for_its_reader_and_has_the_same_value_for_all():
    def offered():
        for state, options in product(moments(), COMMANDS.values()):
            filled = dict.fromkeys(options, "") | {"unit": "A"}
            for option, suggest in options.items():
                with suppress(Refusal):
                    yield from (
                        suggest(desk_at(state), (filled | {option: ""}).get) if suggest else []
                    )

    english = list(offered())
    with pseudo.spoken():
        foreign = list(offered())

    assert [choice.step for choice in foreign] == [choice.step for choice in english] != []
    assert [choice.label for choice in foreign if pseudo.unmarked(choice.label)] == []


def planning_desk():
    return desk_at(Field("A rifle A5, B scouts A7, S levy H5", objectives=("H6",)).state)


@pytest.mark.parametrize(
    ("typed", "orders"),
    [
        ("A engage C5 attack S", [("A", "engage", "C5", "S")]),
        ("rifles moves to c5 and shoots the levy", [("A", "engage", "C5", "S")]),
        ("scouts shoot at H5; a rest", [("B", "engage", None, "S"), ("A", "rest", None, None)]),
        ("B to E7 then B go G7", [("B", "manoeuvre", "E7", None), ("B", "manoeuvre", "G7", None)]),
        ("A engage B5 attack none", [("A", "engage", "B5", None)]),
    ],
)
def test_a_plans_orders_are_read(typed, orders):
    read = typed_plans.plan(planning_desk(), typed, "", "").orders

    assert [(a.unit, a.order, a.to and hexes.name(a.to), a.target) for a in read] == orders


@pytest.mark.parametrize(
    ("orders", "intents", "why"),
    [
        ("A", "", "cannot read"),
        ("A manoeuvre", "", "cannot read"),
        ("A rest and B rest", "", "Only an Engage has a target"),
        ("A engage C5", "", "Say whom Rifles A attacks"),
        ("A rest, A support", "", "Order 2: Support is given by hand"),
        ("A rest," * 5, "", "at most 4"),
        ("?", "", "cannot read"),
        ("", "rest, dance", "no “dance”"),
    ],
)
def test_no_part_of_a_plan_is_ignored(orders, intents, why):
    with pytest.raises(Refusal, match=why):
        typed_plans.plan(planning_desk(), orders, intents, "")


def test_orders_that_are_typed_after_a_plan_has_run_out_bring_no_intents_with_them():
    field = Field("A rifle A5, S levy P5")
    field.do(ArmPlan(Plan((Act("A", Order.MANOEUVRE, at("B5")),)), field.state.moment))
    field.do(ANTARES.planned(field.state, 0))

    assert typed_plans.plan(desk_at(field.state, 0), "A to C5", "", "").intents == ()


def test_every_suggestion_for_a_plan_is_accepted_and_fits_in_a_button():
    desk, typed = planning_desk(), {"orders": "A to C5, "}
    offers = {
        "orders": typed_plans.next_orders,
        "intents": typed_plans.some_intents,
        "stay": typed_plans.staying,
    }
    for option, suggest in offers.items():
        choices = suggest(desk, typed.get)
        assert choices
        for choice in choices:
            plan = typed_plans.plan(desk, **dict.fromkeys(offers, "") | {option: choice.step})
            assert drafts.coded(drafts.code_of(plan)) == plan
