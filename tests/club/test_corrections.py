"""A moderator corrects a league's result, and all that rests on it follows."""

from random import Random

import pytest

from bot.club.leagues import corrections, course
from bot.club.leagues.standings import champions, staying
from rules.core.refusal import Refusal
from storage.club.seasons import Format, Stage
from tests.club.cup import Cup
from tests.club.seasons import at_random, game, season_of
from tests.harness.playing import get_going, resign
from tests.harness.server import buttons, labels, menus, text


async def test_a_finished_season_gets_another_champion_and_no_rating_changes(server, mo, olga):
    results = server.new_channel("results")
    await olga.slash("club settings", results=results)
    cup = await Cup(server, 2).open(mo, "round-robin")
    [thread] = server.threads()
    await get_going(server, [cup["A"], cup["B"]], thread)
    await resign(cup["B"], thread)
    await cup["A"].slash("stats")
    rated = cup["A"].told()

    await cup["B"].slash("league correct")
    assert "takes a moderator" in cup["B"].told()
    await mo.press(cup.bulletin(), "Table")
    await mo.press(mo.panel(), "Correct a result")
    await mo.pick(mo.panel(), menus(mo.panel())[0].options[0].value)
    await mo.press(mo.panel(), "B wins")
    assert "Ratings do not change" in mo.told()
    question = mo.panel()
    for _ in range(2):
        await mo.click(question, buttons(question)[0].custom_id)
    await server.restart()
    await server.sweep()

    assert "The results have changed" in mo.told()
    [post] = [post for post in server.posts() if "a correction" in post.content]
    assert "**B wins**. It was: A wins." in post.content
    assert cup.table() == ["1 B 1 0", "2 A 0 0"]
    for shown in (post, server.last_post(results)):
        assert f"{cup['B'].mention} is the champion!" in shown.content
    await mo.slash("league list")
    assert "🏆 B" in mo.told()
    await cup["A"].slash("stats")
    assert cup["A"].told() == rated


async def test_the_rightful_winner_takes_the_place_in_a_knockouts_next_round(server, mo):
    cup = await Cup(server, 4).open(mo, "knockout")
    first = await cup.new_games()
    await cup.by_seed(first)
    [final] = (await cup.new_games()).values()
    await get_going(server, [cup["A"], cup["B"]], final)

    question = await cup.correct(mo, first["AD"], "D wins")

    for words in (question, cup.bulletin().content):
        assert "**D** goes on in place of **A**" in words
    assert "abandoned, with no result" in text(server.last_post(final))
    games = await cup.new_games()
    assert list(map(sorted, games)) == [["B", "D"]]
    await cup.by_seed(games)
    assert f"{cup['B'].mention} is the champion!" in cup.bulletin().content
    assert "later rounds stand" in await cup.correct(mo, first["AD"], "A wins")
    assert not await cup.new_games()


async def test_a_decided_knockout_game_needs_no_replay(server, mo):
    cup = await Cup(server, 2).open(mo, "knockout")
    await cup.draw("AB", first := (await cup.new_games())["AB"])
    [replay] = (await cup.new_games()).values()
    await mo.slash("league correct", channel=first)
    assert "A draw" not in labels(mo.panel(first))

    await cup.correct(mo, first, "B wins")

    assert "abandoned" in text(server.last_post(replay))
    assert f"{cup['B'].mention} is the champion!" in cup.bulletin().content


async def test_a_larger_game_is_placed_pick_by_pick_and_a_players_own_hand_is_named(server, mo):
    cup = Cup(server, 3)
    cup.players["M"] = server.member("M", moderator=True)
    await cup.open(mo, "swiss", "deities", players=4, rounds=1)
    [(seats, thread)] = (await cup.new_games()).items()
    for name in "MBA":
        await resign(cup[name], thread)

    await cup["M"].slash("league correct", channel=thread)
    for names in ("M", "AB"):
        await cup["M"].pick(cup["M"].panel(thread), *(str(seats.index(n)) for n in names))
    await cup["M"].press(cup["M"].panel(thread), "Yes, correct it")

    assert [row.rsplit(" ", 1)[0] for row in cup.table()] == [
        "1 M 1",
        "2 A 0.5",
        "2 B 0.5",
        "4 C 0",
    ]
    assert "That moderator played in it." in cup.bulletin().content


@pytest.mark.parametrize(
    ("places", "forfeits"),
    [((2, 1), ()), ((1, 1), ()), ((), (0, 1)), ((1, 2), None), ((2, 2), None), ((1, 2, 3), None)],
)
def test_a_forfeit_goes_with_its_result_and_nonsense_is_refused(places, forfeits):
    season = season_of(2, Format.SWISS, game(1, (0, 1), (1, 2), forfeits=(1,)))

    if forfeits is None:
        with pytest.raises(Refusal):
            corrections.correct(season, 0, places, 0, by=99)
    else:
        assert corrections.correct(season, 0, places, 0, by=99).matches[0].forfeits == forfeits


def test_a_knockout_survives_any_corrections_with_nobody_in_two_games():
    swaps = 0
    for seed in range(150):
        rng = Random(seed)
        season = season_of(rng.randint(2, 12), Format.KNOCKOUT, seats=rng.choice([2, 2, 4]))
        while (season := course.paired(course.with_replays(season))).stage is Stage.PLAYING:
            running = [n for n, match in enumerate(season.matches) if not match.places]
            busy = [player for n in running for player in season.matches[n].players]
            assert len(busy) == len(set(busy))
            assert set(busy) <= set(staying(season))
            if (games := corrections.correctable(season)) and rng.random() < 0.4:
                size = len(season.matches[index := rng.choice(games)].players)
                places = rng.sample(range(1, size + 1), size)
                if tuple(places) != season.matches[index].places:
                    season = corrections.correct(season, index, places, len(season.corrections), 99)
                    swaps += len(season.corrections[-1].swaps)
            else:
                index = rng.choice(running)
                season = course.with_result(
                    season, index, at_random(rng)(season.matches[index]), ()
                )
        assert len(champions(season)) == 1

    assert swaps > 20
