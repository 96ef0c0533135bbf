from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from bot.chat.games.siege.war import previews
from rules.core.delegation import Battles, Delegation
from rules.core.dice import CommittedDice
from rules.core.odds import Odds
from rules.core.questions import Unanswered, knowing
from rules.core.ruleset import RulesetId
from rules.deities.campaign import conversion
from rules.deities.model.kinds import Kind, Side, Style
from rules.deities.model.ruleset import RULESETS as DEITIES
from rules.deities.model.units import Unit
from rules.siege.battle import odds, solver
from rules.siege.battle.chance import Count, Matchup, played_out
from rules.siege.battle.choices import choices
from rules.siege.battle.computer import ENDGAME, best_action
from rules.siege.battle.rolls import Cup, nth_roll
from rules.siege.battle.sequence import begin, resolve
from rules.siege.battle.tactics import most_promising, sequels
from rules.siege.units import FACES, Profile, Special
from tests.packs.making import rules_under
from tests.siege.diagram import RULES
from tests.siege.land import Land

CHANCES = [
    ("militia", "militia", Fraction(3, 4)),
    ("militia,militia", "militia,militia", Fraction(509, 1296)),
    ("militia,militia,militia", "militia,militia,militia", Fraction(5627, 7776)),
    ("militia,militia,militia", "soldier", Fraction(23, 24)),
    ("soldier,militia", "soldier,militia", Fraction(589, 1296)),
]


def armies(*sides):
    return tuple([RULES.profile(unit) for unit in side.split(",")] for side in sides)


@pytest.mark.parametrize(("attacker", "defender", "chance"), CHANCES)
def test_the_rulebooks_exact_chances(attacker, defender, chance):
    found = odds.odds(RULES, armies(attacker, defender))

    assert (found.attacker_wins, found.margin) == (chance, 0)


def test_a_sample_finds_the_exact_chance_within_its_margin(monkeypatch):
    monkeypatch.setattr(odds, "EXACT_UP_TO", 0)

    found = odds.odds(RULES, armies("militia,militia", "militia,militia"))

    assert abs(found.attacker_wins - Fraction(509, 1296)) < found.margin < 0.035


def test_the_margin_is_wilsons():
    # 50 of 100 has the 95% Wilson interval 0.404 to 0.596.
    assert Odds(Fraction(1, 2), "", 100).margin == pytest.approx(0.096, abs=0.001)


@pytest.mark.parametrize(("attacker", "defender", "chance"), [*CHANCES[:2], *CHANCES[3:]])
def test_the_shown_odds_are_the_rulebooks_where_the_computer_is_perfect(attacker, defender, chance):
    assert played_out(RULES, armies(attacker, defender)).percent == round(100 * chance)


def test_the_shown_odds_go_by_statistics_and_not_by_names():
    [militia] = armies("militia")[0]
    kills_with_any_die = replace(militia, attack=2)

    assert str(played_out(RULES, ([kills_with_any_die], [militia])).words) == "about 99%"


def vampires_at_a_city():
    rules = DEITIES[RulesetId(3)]
    vampire = Kind("Ghoul", Side.NEUTRAL, 5, 3, 1, 1, Style.VAMPIRIC)
    sides = [Unit.fresh(rules, vampire)] * 9, [Unit.fresh(rules, "demon")] * 9
    return conversion.dice_armies(rules, sides, rules.city_bonus)


@pytest.mark.parametrize(
    ("sides", "engine"),
    [
        (([RULES.profile("stalker")] * 5, [Profile("new", "New", 2, 4, 4)] * 3), 10),
        (([RULES.profile("strider")] * 4, [Profile("new", "New", 3, 7, 4)] * 3), 43),
        (vampires_at_a_city(), 42),
    ],
    ids=["stalkers", "striders", "vampires"],
)
def test_the_shown_odds_are_the_engines_for_units_far_from_the_standard(sides, engine):
    """The figures are from long runs of the engine. The network gave 52, 76 and 33."""
    assert played_out(RULES, sides).percent == pytest.approx(engine, abs=5)


@pytest.mark.parametrize(
    ("share", "error", "words"),
    [
        (0.374, 0, "about 37%"),
        (0.374, 1.9, "about 38%"),
        (0.374, 3.4, "about 35%"),
        (0, 0, "about 1%"),
        (0.996, 1.5, "about 99%"),
    ],
)
def test_odds_are_no_finer_than_their_error_and_never_certain(share, error, words):
    assert str(Count(share, error, settled=True).words) == words


def test_odds_that_are_not_settled_are_a_range_of_two_errors_each_way():
    assert str(Count(0.43, 6).words) == "30–55%"
    assert str(Matchup.of(RULES, armies("militia", "stalker")).guess().words) == "0–100%"


@pytest.mark.parametrize(("elixir", "mean"), [(False, 3.5), (True, 4.25)])
def test_the_sample_of_rolls_is_fair(elixir, mean):
    """With an Elixir half the dice stay, at 5 on average, and half are rolled anew, at 3.5."""
    rolls = [nth_roll(Cup(5, elixir), Cup(4), number) for number in range(3000)]
    ours, theirs = ([die for roll in rolls for die in roll[side]] for side in (0, 1))

    assert sum(ours) / len(ours) == pytest.approx(mean, abs=0.02)
    for face in range(1, FACES + 1):
        assert theirs.count(face) / len(theirs) == pytest.approx(1 / FACES, abs=0.01)


def positions(seed, battles):
    """Yield every position of some battles between units with any values that a pack allows."""
    rng, dice = Random(seed), CommittedDice(seed)

    def unit():
        numbers = rng.randint(0, 3), rng.randint(2, 7), rng.choice([1, 1, 2, 3])
        special = rng.choice([*Special, *[None] * 5])
        return Profile("", "", *numbers, special, tuple(rng.sample(range(1, FACES + 1), 2)))

    for number in range(battles):
        sides = [rng.choices([unit(), unit()], k=rng.randint(2, 4)) for _ in range(2)]
        battle = begin(RULES, sides, number % 2, dice).state
        while battle.winner is None:
            yield battle
            battle = resolve(battle, best_action(battle, rng), dice).state


def test_a_playout_chooses_among_just_what_the_normal_computer_does():
    for battle in positions("choices", 12):
        if solver.activations_left(battle) > ENDGAME:
            chosen = {best_action(battle, Random(seed)) for seed in range(60)}

            assert chosen == set(most_promising(battle))


def minimax(battle):
    """By the rules alone, as a player meets them."""
    if battle.winner is not None:
        return Fraction(battle.winner == battle.attacker)
    after = (sequels(battle, action) for action in choices(battle))
    better = max if battle.turn == battle.attacker else min
    return better(sum(map(minimax, each)) / len(each) for each in after)


def test_the_solvers_short_cuts_change_no_value():
    endgames = [b for b in positions("endgames", 150) if solver.activations_left(b) <= 3]

    assert [solver.Solver().solve(battle) for battle in endgames] == list(map(minimax, endgames))


def stalkers_at_giants(edition, wish):
    """The engine gives them 10%, and the network 52%."""
    pack = rules_under("siege", "units.militia = { attack = 2, defense = 4, life = 4 }").id.pack
    land = Land(spiders_up=True)
    land.war.ruleset = RulesetId(edition, pack)
    land.war.amend(land.spider, delegation=Delegation(wish))
    land.put(0, "D1", "3 militia")
    land.put(land.spider, "D1", "5 stalker")
    return land


@pytest.mark.parametrize(("edition", "taken"), [(2, False), (3, False), (4, True)])
def test_every_edition_shows_the_truth_and_the_fourth_is_played_by_it(edition, taken):
    land = stalkers_at_giants(edition, Battles.LOPSIDED)
    label = previews.chance(land.war, land.spider, land.at("D1"))

    land.battle("D1")

    assert label in {f"about {percent}%" for percent in range(6, 15)}
    assert land.war.fight.command.handed == (taken, False)


def test_a_battle_is_not_played_out_unless_somebody_leaves_just_the_lopsided_ones():
    decided, asking = (stalkers_at_giants(4, wish) for wish in (Battles.ALL, Battles.LOPSIDED))

    knowing({}, lambda: decided.battle("D1"))

    assert decided.war.fight.command.handed == (True, False)
    with pytest.raises(Unanswered):
        knowing({}, lambda: asking.battle("D1"))


def test_odds_say_what_they_assume_of_an_elixir():
    land = Land(elixir=True)
    land.put(land.spider, "D1", "stalker")
    land.put(land.spider, "F1", "stalker")
    plain, brewed = (played_out(RULES, armies("militia", "stalker"), s).words for s in (None, 0))

    def label(**how):
        return previews.chance(land.war, 0, land.at("D1"), ["militia"], **how)

    assert label() == f"{brewed} with the Elixir"
    land.put(0, "F1", "militia")
    assert label() == f"{plain} ({brewed} with the Elixir)"
    assert label(charge=True) == f"{brewed} with the Elixir"
