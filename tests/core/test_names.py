import pytest

from render.lettering import drawable_name, short_names
from rules.core.refusal import Reason, Refusal
from rules.core.typed.lists import read_counted
from rules.core.typed.names import echo, look_up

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
def test_a_refusal_lists_names(typed, reason):
    with pytest.raises(Refusal, match="Knight Errant") as refused:
        look_up(typed, NAMED)

    assert refused.value.reason is reason


@pytest.mark.parametrize("typed", ["36:00", "1,5 days", "Ann's 2×3", "Köln?", "1/2", "-1.5"])
def test_plain_text_is_quoted_as_it_was_typed(typed):
    assert str(echo(typed)) == f"“{typed}”"


@pytest.mark.parametrize(
    "typed", ["<#1>", "**a**", "a_b_", "[a](b)", "https://a", "discord.gg/a", ":dog:"]
)
def test_markup_and_links_are_quoted_as_code(typed):
    assert str(echo(typed)) == f"“`{typed}`”"


def test_a_quotation_cannot_break_out_or_run_on():
    assert str(echo("` <@1>\n# a\u202e\udce9")) == "“`' <@\u200b1> # a\ufffd\ufffd`”"
    assert str(echo("*" * 41)) == f"“`{'*' * 40}…`”"


@pytest.mark.parametrize(
    ("typed", "quoted"), [("2 Knight, Ogre-Mägé", "Ogre-Mägé"), ("2×3× bat", "2×3×")]
)
def test_a_part_of_a_list_is_quoted_as_it_was_typed(typed, quoted):
    with pytest.raises(Refusal, match=f"“{quoted}”"):
        read_counted(typed, NAMED)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Mira ツ", "Mira ツ"),
        ("Mira م", "Mira"),
        ("مريم (2)", "Player 2"),
        ("J", "J"),
        ("\U0001d4d0nn 🎲", "Ann"),
        ("田中", "田中"),
        ("张伟", "张伟"),
        ("陳美玲", "陳美玲"),
        ("さくら ｻｸﾗ", "さくら サクラ"),
        ("김민준", "김민준"),
        ("ㅇㅅㅇ", "ㅇㅅㅇ"),
        ("\u3164\u3164", "Player 2"),
        ("\u3040\u3097", "Player 2"),
        ("🎲", "Player 2"),
    ],
)
def test_a_name_is_drawn_in_letters_that_the_font_has(name, drawn):
    assert drawable_name(name, 1) == drawn


def test_names_that_would_be_drawn_alike_are_numbered():
    assert short_names(["Mira م", "Mira 🎲", "Bob"], 20, 200) == ["Mira (1)", "Mira (2)", "Bob"]
    first, second = short_names([f"{'W' * 32} ({n})" for n in (3, 5)], 20, 200)
    assert (first[-5:], second[-5:]) == ("… (3)", "… (5)")
