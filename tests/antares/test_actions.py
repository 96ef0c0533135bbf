import pytest

from rules.antares.model.actions import AntaresReason, Order, Pass
from rules.antares.model.state import Status
from rules.antares.turn import legality
from rules.core.refusal import Refusal
from tests.antares.field import Field, at
from tests.harness.scripting import refused

ACTIVE, READY, EXHAUSTED, BROKEN = Status


def legal(field):
    return {order for order in Order if not legality.why_not(field.state, field["A"], order)}


@pytest.mark.parametrize(
    ("status", "orders"),
    [
        (ACTIVE, "engage manoeuvre rest support"),
        (READY, "engage manoeuvre rest support"),
        (EXHAUSTED, "rest"),
        (BROKEN, "regroup"),
    ],
)
def test_who_may_take_each_action(status, orders):
    assert legal(Field("A rifle A1").set("A", status=status)) == set(orders.split())


@pytest.mark.parametrize(
    ("before", "after"), [(EXHAUSTED, READY), (READY, ACTIVE), (ACTIVE, ACTIVE)]
)
def test_rest_goes_up_one_status(before, after):
    assert (
        Field("A rifle A1, S levy P12").set("A", status=before).order("A", "rest")["A"].status
        is after
    )


def test_regroup_marks_a_broken_unit():
    unit = Field("A rifle A1, S levy P12").set("A", status=BROKEN).order("A", "regroup")["A"]

    assert (unit.status, unit.regrouping) == (BROKEN, True)


def test_an_engage_needs_no_target_and_a_manoeuvre_has_none():
    assert Field("A rifle A5, S levy G5").order("A", "engage", "B5").dice.sides == []
    with refused(AntaresReason.BAD_TARGET):
        Field("A rifle A5, S levy G5").order("A", "manoeuvre", "B5", "S")


@pytest.mark.parametrize(
    ("units", "terrain"),
    [
        ("A rifle A5, S levy J5", ""),
        ("A assault A5, S levy F5", ""),
        ("A rifle A5, S levy E5", "W C5"),
        ("A rifle A5, B rifle F5, S levy E5", ""),
        ("A rifle A5, T levy A4, S levy E5", ""),
    ],
    ids=["beyond 24", "beyond 12", "out of sight", "into contact", "out of contact"],
)
def test_nobody_shoots_beyond_range_out_of_sight_or_into_or_out_of_contact(units, terrain):
    with refused(AntaresReason.BAD_TARGET):
        Field(units, terrain).order("A", "engage", target="S")


def test_a_unit_in_contact_may_fight_rest_or_manoeuvre_away():
    field = Field("A rifle C5, S levy D5")

    assert legal(field) == {"engage", "rest", "manoeuvre"}
    with refused(AntaresReason.IN_CONTACT):
        field.order("A", "engage", "B5")
    assert field.order("A", "manoeuvre", "A5").where("A") == "A5"


def supported(supporter):
    return (
        Field(f"A rifle A5, B rifle {supporter}, C rifle A6, S levy P12")
        .order("B", "support")
        .do(Pass())
    )


@pytest.mark.parametrize(("place", "awaited"), [("E5", (0, "support")), ("F5", (1, "action"))])
def test_support_follows_a_friend_within_exactly_12_inches_in_the_same_combat_turn(place, awaited):
    assert supported(place).order("A", "engage", "A4").awaited == [awaited]


def test_a_supporting_action_is_an_engage_or_manoeuvre_and_triggers_no_further_support():
    field = supported("E5").set("C", supporting=True, at=at("H5"))
    field.order("A", "manoeuvre", "A4")
    for letter, order in (("B", "rest"), ("A", "engage"), ("C", "engage")):
        with refused(AntaresReason.WRONG_STATUS):
            field.order(letter, order)

    field.order("B", "manoeuvre", "F5")

    assert (field.awaited, field.state.taken) == ([(1, "action")], 3)
    assert (field["B"].supporting, field["C"].supporting) == (False, True)


def test_support_may_be_kept_and_is_not_triggered_by_resting():
    assert supported("E5").order("A", "rest").awaited == [(1, "action")]
    assert supported("E5").order("A", "engage", "A4").do(Pass())["B"].supporting


def test_support_is_lost_when_the_unit_acts_or_becomes_exhausted():
    assert not supported("E5").order("B", "rest")["B"].supporting
    field = Field("A rifle A5, S levy G5", first=1).set(
        "A", supporting=True, status=READY, health=4
    )

    assert field.order("S", "engage", target="A")["A"].supporting is False


def test_an_engage_that_ends_in_contact_fights():
    assert len(Field("A rifle A5, S rifle D5").order("A", "engage", "C5").dice.sides) == 5 + 5
    with refused(AntaresReason.BAD_TARGET):
        Field("A rifle A5, S rifle D5, T rifle C4").order("A", "engage", "C5")


@pytest.mark.parametrize(
    ("order", "to", "cause"),
    [
        ("engage", "F5", "Rifles B stands on F5."),
        ("manoeuvre", "H5", "Levy S stands on H5."),
        ("engage", "E4", "E4 is a building, which nobody enters."),
        ("manoeuvre", "G5", "G5 is in contact with Levy S, where no Manoeuvre ends."),
        ("engage", "B5", 'Rifles A cannot get there from E5. That is 9", and it moves 6".'),
        (
            "engage",
            "C5",
            "Rifles A cannot get there from E5. "
            'Rough ground, buildings or enemies make the way over 6".',
        ),
        ("engage", "off", "Only the attacker in a Breakthrough leaves the table."),
    ],
)
def test_a_move_is_refused_with_its_one_cause(order, to, cause):
    field = Field("A rifle E5, B rifle F5, S levy H5", "# E4, ~ D5")

    with pytest.raises(Refusal) as refusal:
        field.order("A", order, to)

    assert str(refusal.value) == cause
