from bot.chat.messages.wording import abridged
from render.antares.artist import ARTIST
from render.artist import Headline
from rules.antares.game import ANTARES
from rules.antares.model import hexes
from rules.antares.model.actions import Pass, StandingReaction
from rules.antares.model.battlefield import Scenario
from rules.antares.model.events import Retired, TidiedUp, who
from rules.antares.model.state import Status
from tests.antares.field import Field
from tests.antares.scenes import NAMES
from tests.harness.scripting import Script


def told(field, events=None):
    return ARTIST.narrate(field.state, events or field.events, NAMES)


def headlines(field, events=None):
    return [line for line in told(field, events) if isinstance(line, Headline)]


def test_a_close_combat_tells_its_winner_and_where_the_loser_goes():
    field = Field("A assault C5, S levy D5").set("S", status=Status.EXHAUSTED, health=4)

    field.order("A", "engage", dice=(1, 1, 10, 10, 10))

    assert headlines(field) == [
        f"Assault A beats Levy S in close combat, 2 casualties to 0. "
        f"Levy S falls back to {field.where('S')}.",
        "**Bob**'s Levy S breaks.",
    ]


def test_many_close_combats_are_condensed():
    field, events = Field("A assault C5, S levy D5"), []
    for letter in "ASAS":
        events += field.order(letter, "engage").events

    assert headlines(field) == ["Levy S and Assault A tie in close combat."]
    assert headlines(field, events) == ["Close combats won: **Ann** 0, **Bob** 0."]


def test_a_withdrawal_says_where_to():
    field = Field("A rifle A5, S scouts E5").set("S", standing=StandingReaction.WITHDRAW)

    field.order("A", "manoeuvre", "B5", dice=(1,))

    assert told(field)[0].endswith(f"↳ Scouts S withdraws to {field.where('S')}.")


def test_the_end_tells_the_last_loss_the_rout_and_the_score():
    field = Field("A rifle A5, S scouts H5", objectives=["A5"], intensity=1, taken=1, first=1)

    field.set("S", health=1).order("A", "engage", target="S", dice=(1,))

    assert headlines(field) == [
        "**Bob**'s Scouts S is destroyed.",
        "**Bob** has no unbroken unit on the table, so the battle ends.",
        "Final score: **Ann** 17, **Bob** 0. Of that, for objectives: 10 and 0.",
    ]


def test_a_game_turn_ends_with_its_points_and_the_winners_die_comes_first():
    units = "A rifle A5, S scouts P5, T levy P9"
    field = Field(units, "", Scenario.RELAYS, ["A5"], intensity=1, taken=1)

    field.set("T", status=Status.BROKEN, health=1).do(Pass(), 10, 1, 4, 4, 2, 9)

    assert headlines(field) == [
        "**Bob**'s Levy T is destroyed.",
        "Score after game turn 1: **Ann** 1, **Bob** 0.",
    ]
    assert "**Bob** wins priority, 9 to 2 after 1 tie." in "".join(told(field))


def test_a_status_check_says_whether_its_unit_rose_stayed_or_fell():
    field = Field("A rifle A1, B rifle A12, C rifle H5, S levy J5")
    field.set("AC", status=Status.EXHAUSTED, health=4).set("B", status=Status.BROKEN, health=4)

    # Command 9, less 2 for the missing model. C is under threat, and B has not regrouped.
    field.begin_turn(1, 7, 8, 1, 2, 1)

    assert told(field)[0].splitlines() == [
        "Status checks:",
        "↳ Rifles A recovers, and is ready. Test: **1** (≤7).",
        "↳ Rifles B stays broken. Test: **7** (≤7).",
        "↳ Rifles C breaks. Test: 8 (≤7).",
    ]


def test_a_breakthrough_names_the_attackers_die_first_and_each_unit_that_gets_through():
    step = ANTARES.set_up({"scenario": "breakthrough"}, 2, Script([3, 8]))
    field = Field("A scouts C12, B levy A1, S levy P1", scenario=Scenario.BREAKTHROUGH, attacker=0)

    assert told(field, step.events) == ["**Bob** wins the roll, 8 to 3, and must break through."]
    assert headlines(field.order("A", "manoeuvre", "off")) == ["**Ann**'s Scouts A gets through."]


def test_a_resignation_is_a_headline():
    field = Field("A rifle A5, S scouts H5")

    assert headlines(field, ANTARES.resign(field.state, 1, Script()).events) == ["**Bob** resigns."]


def test_the_summary_of_several_turns_has_a_line_for_each_unit_and_points_to_no_report():
    field, events = Field("A rifle A5, S levy H5").set("AS", status=Status.READY), []
    # Two of the five shots hit and are not resisted, and Levy S then fails its test.
    events += field.order("A", "engage", "B5", "S", dice=(1, 1)).events
    events += field.do(Pass()).events

    assert told(field, events)[0].splitlines() == [
        "**Ann**:",
        "↳ Rifles A: Goes to B5 · Fires at S",
        "**Bob** passes.",
        "↳ Levy S: **Loses 2 models** · Exhausted",
    ]


def test_the_summary_tells_falling_back_apart_from_a_move():
    field, events = Field("A rifle A5, S levy H5").set("AS", status=Status.READY), []
    events += field.order("A", "engage", "B5", "S", dice=(1, 1)).events
    events += [Retired(who(field.state.units["A"]), (hexes.read("B5"), hexes.read("A5")))]
    events += field.do(Pass()).events

    assert "↳ Rifles A: Goes to B5 · Fires at S · Falls back to A5" in told(field, events)[0]


def test_the_final_score_accounts_for_game_turns_left_and_for_a_cheaper_force():
    relays = Field("A rifle A5", "", Scenario.RELAYS, ["A5"], intensity=1, game_turn=5)
    runner = Field("A scouts C12, S assault P1", "", Scenario.BREAKTHROUGH, attacker=0)

    assert headlines(relays.do(Pass()))[-1] == (
        "Final score: **Ann** 4, **Bob** 0. That includes 3 for the game turns left."
    )
    assert headlines(runner.order("A", "engage", "off"))[-1] == (
        "Final score: **Ann** 7, **Bob** 1. That includes 1 for the attacker's cheaper force."
    )


def test_a_post_gives_only_the_newest_score_and_the_report_all():
    field = Field("A rifle A5, S scouts P5")
    ends = [TidiedUp(1, (1, 0), final=False), TidiedUp(2, (2, 0), final=False)]
    last = TidiedUp(3, (3, 0), final=True)

    def posted(events):
        return abridged(told(field, events), 1400)

    assert posted(ends) == ["Score after game turn 2: **Ann** 2, **Bob** 0."]
    assert posted([*ends, last]) == ["Final score: **Ann** 3, **Bob** 0."]
    assert len(told(field, [*ends, last])) == 3


def test_a_unit_that_moves_on_after_a_fight_is_summed_up_in_that_order():
    field = Field("A assault C5, S levy D5")
    events = [*field.order("A", "engage").events, *field.order("S", "manoeuvre", "G5").events]

    assert "↳ Levy S: Fights A · Goes to G5" in told(field, events)[0]
