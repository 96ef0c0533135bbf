"""Who gets into a league, and how one season leads to the next."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from bot.club.leagues import divisions
from bot.club.leagues.service import MOST_OPEN
from bot.club.leagues.standings import standings
from bot.table.deadlines.clock import DAY
from storage.club.seasons import Entrant, Format
from storage.people import bars
from tests.club.cup import Cup
from tests.club.seasons import at_random, played, season_of
from tests.harness.playing import resign
from tests.harness.server import labels, menus, says, text


def last_with(server, words):
    return next(post for post in reversed(server.posts()) if words in post.content)


async def play_out(cup, but=None):
    """The earlier letter wins each game that opens. Return them all, by their sorted players."""
    games = {}
    while new := {"".join(sorted(k)): v for k, v in (await cup.new_games()).items()}:
        games |= new
        await cup.by_seed({pair: thread for pair, thread in new.items() if pair != but})
    return games


def final_table(server, title):
    return "".join(re.findall(r"\*\*\d\. (\w)\*\*", last_with(server, title).content))


async def test_two_seasons_of_24_in_three_divisions(server, mo):
    cup = await Cup(server, 24).open(mo, "round-robin", divisions=3, places=24, start=False)

    # A and H never finish their game, and all 15 among the other six are played meanwhile.
    games = await play_out(cup, but="AH")
    assert len(games) == 1 + 15 + 28 + 28
    await cup["C"].slash("league table")
    assert "division 1\n15 of 28 games played. 1 game is still" in cup["C"].told()
    await mo.press(last_with(server, "division 3 is over"), "Next season")
    assert "played to its end" in mo.told()
    await server.restart(after=3 * DAY)
    await resign(cup["H"], games["AH"])
    games |= await play_out(cup)

    tables = [final_table(server, f"division {n} is over") for n in (1, 2, 3)]
    assert tables == ["ABCDEFGH", "IJKLMNOP", "QRSTUVWX"]
    assert len(games) == 3 * 28
    # One for the start, six for as many rounds' worth of results, and one for the end.
    assert sum(post.content.startswith("##") for post in server.posts()) == 3 * 8

    await mo.press(last_with(server, "division 1 is over"), "Next season")
    invitation = server.last_post()
    assert all(player.mention in invitation.content for player in cup.players.values())
    # With their game reversed, K has 6 points and J has 5.
    await mo.slash("league correct", league="Winter Cup, division 2")
    for label in ("K", "J v K|K v J"):
        [value] = [o.value for o in menus(mo.panel())[0].options if re.fullmatch(label, o.label)]
        await mo.pick(mo.panel(), value)
    await mo.press(mo.panel(), "K wins")
    await mo.press(mo.panel(), "Yes, correct it")
    assert f"Promoted: {cup['I'].mention} and {cup['K'].mention}." in server.last_post().content
    await server.at_once(*(player.press(invitation, "Sign up") for player in cup.players.values()))
    await server.restart(after=7 * DAY + 60)
    assert len(await play_out(cup)) == 3 * 28

    tables = [final_table(server, f"season 2, division {n} is over") for n in (1, 2, 3)]
    assert tables == ["ABCDEFIK", "GHJLMNQR", "OPSTUVWX"]
    await mo.slash("league list")
    assert re.findall(r"🏆 (\w)", mo.told()) == list("OGAQIA")


def next_divisions(last, user_ids, **plan):
    entrants = tuple(Entrant(user_id, "") for user_id in user_ids)
    season = replace(season_of(0, Format.ROUND_ROBIN), entrants=entrants, **plan)
    return divisions.divided(season, 1, last)


@pytest.mark.parametrize(
    ("players", "sizes"), [(11, [11]), (12, [6, 6]), (25, [8, 8, 9]), (64, [8] * 8)]
)
def test_a_second_season_is_divided_by_itself_and_by_the_last_table(players, sizes):
    *_, last = played(season_of(min(players, 12), Format.ROUND_ROBIN), at_random(Random(1)))

    made = next_divisions([last], range(players, 0, -1), follows=1)

    assert [len(season.entrants) for season in made] == sizes
    best = {row.player + 1 for row in standings(last)[: sizes[0]]}
    assert {entrant.user_id for entrant in made[0].entrants} == best
    assert len(next_divisions([], range(1, players + 1))) == 1


def test_whoever_stays_away_or_is_new_nobody_is_put_lower_than_they_have_earned():
    for seed in range(40):
        rng, first = Random(seed), next_divisions([], range(1, 25), divisions=3)
        last = [[*played(season, at_random(rng))][-1] for season in first]
        earned = {}
        for number, season in enumerate(last, 1):
            steps = [-(number > 1)] * 2 + [0] * 4 + [number < 3] * 2
            for row, step in zip(standings(season), steps, strict=True):
                earned[season.entrants[row.player].user_id] = number + step
        users = [*rng.sample(sorted(earned), rng.randint(2, 24)), *range(50, 50 + rng.randrange(4))]

        made = next_divisions(last, users, follows=1)

        placed = {e.user_id: n for n, season in enumerate(made, 1) for e in season.entrants}
        assert sorted(placed) == sorted(users)
        assert all(placed[user] <= earned.get(user, 3) for user in users)
        assert all(placed[user] == len(made) for user in users if user not in earned)
        assert min(len(season.entrants) for season in made) >= 2


async def test_the_next_season_enters_nobody_and_calls_only_those_who_can_play(server, mo):
    cup = await Cup(server, 6).open(mo, "swiss", rounds=1)
    await cup.withdraw("F")
    await cup.by_seed({pair: t for pair, t in (await cup.new_games()).items() if "F" not in pair})
    await server.remove(cup["E"])
    await bars.bar(await server.client.open_data(), server.guild.id, cup["D"].id)
    await cup["C"].slash("privacy")
    await cup["C"].press(cup["C"].panel(), "Delete my data")
    await cup["C"].press(cup["C"].panel(), "Yes, delete it")
    end = cup.bulletin()

    await cup["A"].press(end, "Next season")
    assert "takes a moderator" in cup["A"].told()
    await server.at_once(mo.press(end, "Next season"), mo.press(end, "Next season"))

    sign_up, invitation = server.posts()[-2:]
    assert sum("season 2" in post.content for post in server.posts()) == 2
    assert "**Signed up** (0 of 64)" in text(sign_up)
    assert re.findall(r"<@\d+>", invitation.content) == [cup["A"].mention, cup["B"].mention]
    await cup["D"].press(invitation, "Sign up")
    assert "barred" in cup["D"].told()

    await server.restart(after=8 * DAY)
    assert "Too few have signed up" in text(server.last_post())
    await mo.press(end, "Next season")
    assert "Winter Cup, season 2" in server.last_post().content


async def test_divisions_are_one_league_to_the_limit_to_a_withdrawal_and_to_a_cancellation(
    server, mo
):
    cup = await Cup(server, 8).open(mo, "swiss", divisions=2)
    sign_up, late = server.posts()[0], server.member("Late")
    for number in range(MOST_OPEN):
        await mo.slash("league new", name=f"No. {number}", game="siege", format="swiss")
        assert ("at a time" in mo.told()) == (number == MOST_OPEN - 1)

    await late.press(sign_up, "Sign up")
    assert "**Winter Cup, division 2** from round 2" in late.told()
    await cup["A"].press(sign_up, "Sign up")
    assert "already" in cup["A"].told()
    await cup["H"].press(sign_up, "Withdraw")
    await cup["H"].press(cup["H"].panel(), "Yes, withdraw")
    assert "withdrawn from **Winter Cup, division 2**" in cup["H"].told()
    await mo.slash("league cancel", league="winter")
    await mo.press(mo.panel(), "Yes, end it")
    assert ["is cancelled" in post.content for post in server.posts()[-2:]] == [True, True]


async def test_a_league_is_kept_to_its_role(server, mo, ann):
    role = server.guild.create_role("members")
    await mo.slash("league new", name="Cup", game="siege", format="swiss", role=role)
    assert f"for those with <@&{role.id}>" in text(server.last_post())

    await ann.press(server.last_post(), "Sign up")
    assert ann.told() == f"This league is for those with <@&{role.id}>."
    server.env.backend.edit_member(server.guild.id, ann.id, {"role_ids": [role.id]})
    await ann.slash("league join")
    assert ann.told().startswith("You are in")
    assert server.notified(kind="roles") == []


async def test_a_swiss_takes_latecomers_until_its_last_round_but_nobody_twice(server, mo, ann):
    cup = await Cup(server, 4).open(mo, "swiss", rounds=2)
    cup.players["Z"] = server.member("Z")
    await cup["Z"].press(cup.bulletin(), "Sign up")
    await cup.withdraw("D")
    await cup["D"].slash("league join")
    assert "cannot enter it again" in cup["D"].told()

    await cup.by_seed({pair: t for pair, t in (await cup.new_games()).items() if "D" not in pair})

    assert sorted("".join(await cup.new_games())) == list("ABCZ")
    assert "Sign up" not in labels(cup.bulletin()) + labels(server.posts()[0])
    await ann.slash("league join")
    assert "in its last round" in ann.told()


async def test_a_leader_who_withdraws_keeps_first_place_and_not_the_title(server, mo):
    cup = await Cup(server, 4).open(mo, "swiss", rounds=1)
    games = await cup.new_games()
    await resign(cup["C"], games["AC"])
    await cup.withdraw("A")
    await cup.draw("DB", games["DB"])

    assert [row[:5] for row in cup.table()] == ["1 A 1", "2 B 0", "2 D 0", "4 C 0"]
    assert f"{cup['B'].mention} and {cup['D'].mention} share the title!" in cup.bulletin().content
    assert "**A** has withdrawn, and cannot take the title." in cup.bulletin().content


async def test_all_of_it_is_said_in_the_readers_language(server, mo):
    await server.speak_pseudo("Winter Cup", "A name")
    cup = await Cup(server, 4).open(mo, "swiss", divisions=2, pace="2 weeks", round_days=2)
    thread = server.threads()[0]
    for _ in range(2):
        await cup["A"].slash("game status", channel=thread)
        await cup["A"].slash("league table")
        await server.skip(DAY + 60)
        await server.sweep()

    await mo.slash("league correct")
    await cup.correct(mo, thread, "Everybody forfeits")
    await mo.slash("league rules")
    await mo.slash("league next")

    assert says(server.last_post(), "Nobody is entered without asking.")
