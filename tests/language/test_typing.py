"""What is typed in Spanish or German means what its English does, which is still read too."""

import pytest

from bot.chat.games.antares import typed_plans
from bot.table.deadlines import pace
from bot.table.options import all_options, typed_options
from render.language.current import speaking
from rules.core.options import settle
from rules.core.refusal import Refusal
from rules.core.text.phrases import named
from rules.core.typed.lists import read_counted
from rules.core.typed.names import look_up
from rules.core.typed.terms import AND
from rules.deities.game import DEITIES
from rules.siege.duel.armies import read_units
from rules.siege.ruleset import RULESETS
from tests.antares.field import Field
from tests.antares.scenes import desk_at
from tests.language.checking import COMPLETE


@pytest.mark.parametrize(
    ("code", "stored", "ways"),
    [
        ("es", "2d", "2 días|dos dias|2 DÍAS por turno|cada 2 días|48 horas|2 days|2d"),
        ("es", "36h", "treinta y seis horas|día y medio|un día y medio|1,5 días|1 día y 12 horas"),
        ("es", "12h", "medio día|doce horas|12h"),
        ("es", "11h", "once horas"),
        ("es", "1d", "once a day|diario|un día|cada día"),
        ("es", "off", "sin plazo|nunca|off"),
        ("de", "2d", "2 Tage|zwei Tage|2T|alle zwei Tage|48 Std.|2 Tage pro Zug|two days"),
        ("de", "36h", "sechsunddreißig Stunden|anderthalb Tage|1,5 Tage|1 Tag und 12 Stunden"),
        ("de", "12h", "ein halber Tag|halber Tag|zwölf Stunden|zwoelf Stunden"),
        ("de", "90m", "1 Std. 30 Min.|eineinhalb Stunden"),
        ("de", "7d", "eine Woche|wöchentlich"),
        ("de", "off", "aus|keine Frist"),
    ],
)
def test_durations(code, stored, ways):
    with speaking(code):
        assert {way: pace.read(way) for way in ways.split("|")} == dict.fromkeys(
            ways.split("|"), stored
        )


@pytest.mark.parametrize(
    "typed",
    ["2 Tage oder so", "zwei", "2 días", "Tage 2", "2 pro Zug Tage", "2 Tage pro Zug 3 Stunden"],
)
def test_a_duration_is_read_whole_or_refused(typed):
    with speaking("de"), pytest.raises(Refusal):
        pace.read(typed)


@pytest.mark.parametrize(
    ("code", "ways"),
    [
        ("es", "tres arqueros y dos milicias|3 Arquero, milicia x2|3 archers y dos militia"),
        (
            "de",
            "drei Bogenschützen und zwei Milizen|3 bogenschuetzen, 2 Miliz|3 mal archer, 2 Miliz",
        ),
    ],
)
def test_lists(code, ways):
    with speaking(code):
        read = {tuple(read_units(RULESETS.newest, way)) for way in ways.split("|")}

    assert read == {("archer",) * 3 + ("militia",) * 2}


def test_a_name_that_is_also_a_number_stays_a_name():
    with speaking("de"):
        assert read_counted("zwei Elf", {"Elf": "elf"}) == ["elf"] * 2
        assert read_counted("elf Orks", {"Ork": "ork"}) == ["ork"] * 11


def test_a_refusal_lists_the_names_that_its_reader_knows():
    with speaking("de"):
        with pytest.raises(Refusal) as refused:
            look_up("Drache", {named("Archer"): 1, named("Militia"): 2})

        assert "Bogenschütze, Miliz" in str(refused.value)


@pytest.mark.parametrize(("code", "typed"), [("es", "rondas=10"), ("de", "Runden=10")])
def test_an_option_goes_by_its_heading_too(code, typed):
    with speaking(code):
        assert settle(all_options(DEITIES), typed_options(typed))["rounds"] == "10"


def _desk():
    return desk_at(Field("A rifle A5, B scouts A7, S levy H5", objectives=("H6",)).state)


@pytest.mark.parametrize(
    ("code", "orders", "intents"),
    [
        ("es", "A mueve a C5 y ataca a S, luego B descansa", "avanzar y disparar"),
        ("de", "A zieht nach C5 und schießt auf S, dann B rastet", "vorrücken und schießen"),
    ],
)
def test_a_plan(code, orders, intents):
    english = typed_plans.plan(_desk(), "A engage C5 attack S, B rest", "advance, shoot", "")

    with speaking(code):
        assert typed_plans.plan(_desk(), orders, intents, "") == english


@pytest.mark.parametrize("code", COMPLETE)
def test_a_suggested_order_is_read_as_it_is_shown(code):
    with speaking(code):
        offered = typed_plans.next_orders(_desk(), lambda _: "")[::7]
        read = [[typed_plans.plan(_desk(), t, "", "") for t in (c.label, c.step)] for c in offered]

    assert len(offered) > 5
    assert [shown for shown, _ in read] == [filled_in for _, filled_in in read]


@pytest.mark.parametrize(("code", "typed"), [("es", "B descansa luego"), ("de", "B rastet dann")])
def test_another_order_is_suggested_after_the_readers_word_for_then(code, typed):
    with speaking(code):
        offered = typed_plans.next_orders(_desk(), lambda _: f"{typed} A")

    assert offered
    assert all(choice.label.startswith(f"{typed} ") for choice in offered)


def test_the_unit_y_is_no_spanish_and():
    with speaking("es"):
        split = AND.split

        assert [split("X y Y"), split("y cubrirse")] == [["X", "Y"], ["y cubrirse"]]


def test_a_little_word_within_a_hyphenated_name_splits_nothing():
    assert AND.split("rock-and-roll and Bob") == ["rock-and-roll ", " Bob"]
