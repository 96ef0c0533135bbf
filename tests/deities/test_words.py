"""What the panels foretell comes true, and a post keeps every outcome."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.chat.games.deities.routes import armies, cities, realm
from bot.chat.messages.wording import abridged
from bot.chat.widgets import Menu
from bot.registry import GAMES
from render.artist import Headline
from rules.antares.model.actions import Pass
from rules.core.delegation import Retreat
from rules.core.ruleset import RulesetId
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Buy, Design, SetQueue, Split
from rules.deities.model.events import Fought, Produced
from rules.deities.model.kinds import Style
from rules.deities.orders.designing import draft
from rules.deities.world.survey import Survey
from tests.deities.diagram import Board
from tests.deities.test_by_hand import asked, field, fight_on, skirmish
from tests.harness.scripting import HIT
from tests.released.play import NAMES, desk_at

GAME, ARTIST, CONTROLS = GAMES["deities"]
MEADOW = "G G G G G G G G\nG C0 G G G G G C1\nG G G G G G G G"


def panel(board, route, seat=0):
    """Return all the words on a panel."""
    shown = CONTROLS.follow(desk_at(GAME, board.world, seat), route.path)
    choices = (c for row in shown.rows if isinstance(row, Menu) for c in row.choices)
    return "\n".join(
        [shown.text, *(f"{choice.label} · {choice.description}" for choice in choices)]
    )


def story(board, seat=0, names=NAMES):
    view, seats = GAME.view(board.world, seat), len(board.world.civs)
    return ARTIST.narrate(view, GAME.view_events(board.news, seat), names[:seats])


def test_a_citizen_who_joins_brings_the_food_of_another_tile():
    board = Board(MEADOW.replace("G", "P"))
    board.town("B2", citizens=1, harvest=1, food=0)
    board.use(board.put(0, "B2", "militia"), Ability.JOIN_CITY)

    # Its own tile and two gardens give 6, and two eat.
    assert "(+4 a turn)" in panel(board, cities.OpenCity(board.tile("B2")))
    assert "food" not in panel(board, realm.AskToEnd())


@pytest.mark.parametrize(("rounds", "warned"), [(2, True), (1, False)])
def test_hunger_is_foretold_if_there_is_another_turn(rounds, warned):
    board = Board("C0 D D C1", rounds=rounds)
    board.town("A1", citizens=5, food=1, harvest=9)

    assert ("will lose 2 citizens" in panel(board, realm.AskToEnd())) == warned


@pytest.mark.parametrize("fog", [False, True])
def test_the_older_city_has_the_tile_that_two_could_work(fog):
    board = Board("C0 W C0 D D D C1", fog=fog)
    board.world.cities = dict(reversed(board.world.cities.items()))

    assert "(+1 a turn)" in panel(board, cities.OpenCity(board.tile("A1")))
    assert "(+3 a turn)" in panel(board, cities.OpenCity(board.tile("C1")))


def test_a_queued_units_time_allows_for_what_is_ahead_of_it():
    board = Board("C0 D D C1")
    board.town("A1", citizens=2, queue=("granary",))

    # 50 for the Granary and 9 for the Pikeman, at 2 a turn.
    assert "Pikeman (30 turns)" in panel(board, cities.OpenCity(board.tile("A1")))


@pytest.mark.parametrize("seed", range(4))
def test_a_queue_takes_the_turns_that_were_shown(seed):
    rng, board = Random(seed), Board(MEADOW, rounds=99)
    queue = rng.sample(["workshop", "granary", "militia", "settler", "archer"], 3)
    board.town("B2", citizens=rng.randint(1, 9), food=rng.randrange(9), labor=rng.randrange(30))
    board.do(SetQueue(board.tile("B2"), tuple(queue)))
    shown, turns = panel(board, cities.OpenCity(board.tile("B2"))), 0
    board.do(SetQueue(board.tile("B2"), (*queue, "knight")))

    while "knight" not in [made.item for made in board.heard(0, Produced)]:
        board.upkeep()
        turns += 1

    assert f"Knight ({turns} turns)" in shown


def split_settler(edition):
    board = Board(MEADOW)
    board.world.ruleset = RulesetId(edition)
    board.put(0, "B2", "settler, pikeman")
    board.move(1, "F1", settle=True)
    board.do(Split(1, (board.army(1).units[0].id,)))
    return board


def test_an_army_stops_when_its_settler_is_split_off():
    board = split_settler(3)

    assert story(board)[-1] == "Army 1's order stops. No unit of that army can build a city."
    assert board.army(1).goal is None


def test_where_it_walks_on_it_is_not_said_to_be_settling():
    board = split_settler(2)

    assert "can build no city" in story(board)[-1]
    assert "Going to F1" in panel(board, armies.OpenArmy(1))
    assert "Army 1 cannot settle at F1" in panel(board, realm.AskToEnd())


def test_an_army_stops_when_its_settler_has_been_killed():
    board = Board(MEADOW)
    board.put(0, "B2", "settler, pikeman")
    board.move(1, "F1", settle=True)
    board.world.put(replace(board.army(1), units=board.army(1).units[1:]))

    board.upkeep()

    assert "Army 1's order stops. No unit of that army can build a city." in story(board)


@pytest.mark.parametrize(("at", "said"), [("D2", "will attack D2."), ("F2", "will march on F2")])
def test_an_army_is_said_to_attack_only_if_it_does(at, said):
    board = Board(MEADOW, sealed=True)
    board.put(0, "B2", "knight")
    board.put(1, at, "militia")

    board.move(1, at)

    assert said in story(board)[0]
    assert ("Attacking" in panel(board, armies.OpenArmy(1))) == ("attack" in said)
    board.end_round()
    assert bool(board.heard(0, Fought)) == ("attack" in said)


def test_a_march_on_a_held_city_ends_beside_it():
    board = Board(MEADOW)
    board.put(0, "B2", "pikeman")
    board.put(1, "H2", "militia")
    assert "March on H2 Brack · Stops beside it in 4 turns" in panel(board, armies.OpenArmy(1))

    board.move(1, "H2")
    for _ in range(5):
        assert board.where(1)[0] != "G"
        board.end_round()

    assert (board.where(1)[0], board.army(1).goal) == ("G", None)


@pytest.mark.parametrize(("attack", "makers"), [(3, "Your cities"), (4, "with an Academy")])
def test_an_advanced_design_needs_an_academy(attack, makers):
    board = Board(designs=True)

    board.do(Design(draft(Survey(board.world, 0), Style.MELEE, attack, 1, 0, 1, ())))

    assert f"{makers} can now make: Warrior" in story(board)[0]


@pytest.mark.usefixtures("any_battle_matters")
def test_a_sealed_purchase_is_paid_for_once():
    board = field(sealed=True)
    board.civ(0, mana=20)
    board.do(Buy(0, "knight"))
    board.move(1, "D1")
    assert "**7** mana" in panel(board, realm.OpenRealm())

    board.end_round(3, 1)

    assert board.world.battle
    assert "**7** mana" in panel(board, realm.OpenRealm())


def test_a_city_is_called_undefended_by_where_its_garrison_will_be():
    board = Board("G C0 G G G C1", sealed=True)
    board.put(0, "B1", "pikeman")
    board.put(1, "D1", "knight, pikeman")
    assert "defender" not in panel(board, realm.AskToEnd())

    board.move(1, "A1")

    assert "Avel will have no defender" in panel(board, realm.AskToEnd())


def test_the_end_of_a_turn_owns_up_to_a_city_without_a_queue():
    assert "All set" not in panel(Board(), realm.AskToEnd())


def test_a_hint_gives_the_computers_own_reason():
    board = Board()
    board.put(0, "A1", "knight")
    board.put(1, "C1", "2 demon")
    desk = desk_at(GAME, board.world, 0)

    hint = CONTROLS.explain(desk, GAME.advice(desk.view, 0, Random(0)))

    assert hint == (
        "Army 1 (Knight): Skip",
        "An enemy is near Avel, so it is needed there.",
    )


@pytest.mark.parametrize(
    ("rounds", "enemy", "order", "reason"),
    [
        (25, None, Buy(9, "settler"), "You may found another city."),
        (25, "C2", Buy(9, "settler"), "The computer has found nothing better"),
        (25, "C2", Buy(9, "militia"), "An enemy is near Avel"),
        (25, None, SetQueue(9, ("granary",)), "A holding scores"),
        (1, None, SetQueue(9, ("militia",)), "Everything would take long"),
    ],
)
def test_the_reason_to_build_or_buy_goes_by_the_position(rounds, enemy, order, reason):
    board = Board(MEADOW, rounds=rounds)
    board.town("B2", citizens=6)
    if enemy:
        board.put(1, enemy, "militia")

    assert CONTROLS.explain(desk_at(GAME, board.world, 0), order).reason.startswith(reason)


def test_a_hint_sends_no_deity_into_a_battle_that_dice_would_lose():
    board = field("good-deity", "2 militia, archer")
    desk = desk_at(GAME, board.world, 0)

    assert "Attack" not in CONTROLS.explain(desk, GAME.advice(desk.view, 0, Random(0))).move


@pytest.mark.usefixtures("any_battle_matters")
def test_a_retreat_names_who_could_attack_it_there():
    board = field()
    board.put(0, "B1", "griffon")
    board.move(1, "D1", 2, 1)
    fight_on(board)

    shown = CONTROLS.follow(desk_at(GAME, board.world, 1), ()).text

    assert "**E1**: east · Grassland · ⚠ In reach of Griffon at B1" in shown


@pytest.mark.usefixtures("any_battle_matters")
def test_only_the_running_battle_is_said_to_begin():
    board = field()
    board.put(0, "C1", "knight")
    board.put(1, "B1", "pikeman")
    board.move(1, "D1", 3, 1)
    earlier = board.news
    fight_on(board)
    board.do(Retreat(None), seat=1)

    board.move(2, "B1")
    board.news = (*earlier, *board.news)

    assert sum("The dice are rolled" in line for line in story(board, None)) == 1


@pytest.mark.usefixtures("any_battle_matters")
def test_a_battle_by_hand_ends_with_its_result_first():
    board = field()
    board.move(1, "D1", 3, 1)

    fight_on(board)

    assert "**Ann** beats **Bob** at D1 with dice" in abridged(story(board, None), 200, 1)[0]


@pytest.mark.parametrize(
    ("edition", "dice", "loser", "to"),
    [(2, (2, 1), 1, "E1"), (3, (2, 1), 1, "E1"), (3, (1, 2), 0, "C1")],
)
def test_a_retreat_says_where_to(edition, dice, loser, to):
    board = field()
    board.world.ruleset = RulesetId(edition)
    board.move(1, "D1", *dice)
    fight_on(board)

    board.do(Retreat(board.tile(to)), seat=loser)

    assert story(board, None) == [f"↳ **{NAMES[loser]}** retreats from D1 to {to}."]
    assert isinstance(story(board, None)[0], Headline)


@pytest.mark.usefixtures("any_battle_matters")
def test_but_not_that_of_stealth_units_to_their_enemy():
    board = field(theirs="giant-bat")
    board.move(1, "D1", 2, 1)
    fight_on(board)

    board.do(Retreat(board.tile("E1")), seat=1)

    assert ["E1" in story(board, seat)[0] for seat in (0, 1, None)] == [False, True, False]


def test_many_battles_are_summed_up_and_the_final_score_is_kept():
    row = "G " * 20
    board = Board(f"C0 {row}\nG {row}\nG {row} \nC1 {row}", sealed=True, rounds=1)
    for column in "BCDEFGHIJKLMNOPQRSTU":
        board.put(1, f"{column}3", "settler")
        board.move(board.put(0, f"{column}2", "knight"), f"{column}3")
    names = ["A" * 32, "B" * 32]

    board.end_round(rest=HIT)

    assert abridged(story(board, None, names), 1400, 8)[:3] == [
        f"⚔ **{names[0]}** wins 20 of 20 battles.",
        f"⚔ **{names[1]}** wins 0 of 20 battles.",
        # A citizen and the city's tile each, and for the winner the twenty tiles fought over.
        f"Final score: **{names[0]}** 24, **{names[1]}** 4.",
    ]


def test_the_final_score_is_that_of_the_teams():
    board = Board("C0 G0 C1 G1 G1 C2 G C3", sides="good evil good evil", teams=2, rounds=1)

    board.end_round()

    assert "Final score: **Bob** and **Di** 10, **Ann** and **Cy** 9." in story(board, None)


@pytest.mark.usefixtures("any_battle_matters")
def test_a_skirmish_does_not_seem_to_end_the_campaign():
    board = skirmish(True, True)
    while asked(board)[0][1] == "action":
        board.do(Pass(), 1, 2, 1, seat=asked(board)[0][0])

    _report, score = (line for line in story(board, None) if isinstance(line, Headline))

    assert score.startswith("Score after game turn 3: ")
