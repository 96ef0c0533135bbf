import pytest

from render.lettering import drawable_name, short_names
from rules.core.refusal import Reason, Refusal
from rules.core.typed.names import look_up

NAMED = {"Knight": 1, "Knight Errant": 2, "Giant Bat": 3}


@pytest.mark.parametrize(
    ("typed", "found"),
    [("KNIGHT", 1), ("knight e", 2), ("giant-bat", 3), ("bat", 3), ("Knigth", 1)],
)
def test_case_spaces_and_near_misses_are_forgiven(typed, found):
    assert look_up(typed, NAMED) == found


@pytest.mark.parametrize(
    ("typed", "reason"), [("kni", Reason.AMBIGUOUS_NAME), ("<@1> **", Reason.UNKNOWN_NAME)]
)
def test_a_refusal_lists_names_and_echoes_no_markup(typed, reason):
    with pytest.raises(Refusal, match="Knight Errant") as refused:
        look_up(typed, NAMED)

    assert refused.value.reason is reason
    assert not set("<@*") & set(str(refused.value))


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Mira ツ", "Mira"),
        ("田中 (2)", "Player 2"),
        ("J", "J"),
        ("\U0001d4d0nn 🎲", "Ann"),
        ("田中", "Player 2"),
        ("🎲", "Player 2"),
    ],
)
def test_a_name_is_drawn_in_letters_that_the_font_has(name, drawn):
    assert drawable_name(name, 1) == drawn


def test_names_that_would_be_drawn_alike_are_numbered():
    assert short_names(["Mira ツ", "Mira 山", "Bob"], 20, 200) == ["Mira (1)", "Mira (2)", "Bob"]
    first, second = short_names([f"{'W' * 32} ({n})" for n in (3, 5)], 20, 200)
    assert (first[-5:], second[-5:]) == ("… (3)", "… (5)")
