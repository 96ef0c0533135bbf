"""What the club says of a game or a season is so, stays so, and is said where it matters."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from bot.chat.club.leagues import knockouts, messages
from bot.club.leagues import course
from bot.club.leagues.knockout import is_replay
from bot.club.leagues.standings import staying
from bot.registry import GAMES
from bot.table.table import variant_of
from storage.club.seasons import Format, Stage
from tests.club.cup import Cup
from tests.club.seasons import season_of
from tests.harness.playing import get_going, resign
from tests.harness.server import labels, text
from tests.packs.making import file_of

DAY = 86400


def knockout_rounds(seed):
    """Yield each round of a knockout with many ties: as it ends, and as the next is announced."""
    rng = Random(seed)
    season = course.paired(
        season_of(rng.randint(2, 12), Format.KNOCKOUT, seats=rng.choice([2, 2, 3, 4]))
    )
    while season.stage is Stage.PLAYING:
        while not course.is_round_over(season):
            for index, match in enumerate(season.matches):
                if not match.places:
                    merits = [rng.randrange(2) for _ in match.players]
                    places = [1 + sum(other > own for other in merits) for own in merits]
                    seated = (replace(m, table_id=1) if m is match else m for m in season.matches)
                    season = course.with_result(
                        replace(season, matches=tuple(seated)), index, places, ()
                    )
            season = course.with_replays(season)
        ended, season = season, course.paired(season)
        yield ended, season


def test_whoever_goes_out_to_a_seed_is_told_so_and_nobody_else():
    told = finals = 0
    for ended, announced in (pair for seed in range(60) for pair in knockout_rounds(seed)):
        last_games = {frozenset(m.players): m for m in ended.matches if m.round == ended.round}
        left, level = staying(ended), set()
        for match in last_games.values():
            place = dict(zip(match.players, match.places, strict=True))
            level |= {
                (one, other)
                for one in place.keys() & left
                for other in place.keys() - left
                if place[one] == place[other]
            }
        notes = [line for line in messages.news(announced)[0] if "seed" in line]

        named = {int(n) for note in notes for n in re.findall(r"\*\*P(\d+)", note)}
        assert named == {player for pair in level for player in pair}
        assert all(one < other for one, other in level)
        assert all(("final" in note) == (announced.stage is Stage.FINISHED) for note in notes)
        told, finals = told + len(notes), finals + ("final" in "".join(notes))

    assert told > 40
    assert finals > 5


def test_a_replay_is_a_second_game_in_a_round_and_names_who_would_go_on():
    replays = 0
    for season, _ in (pair for seed in range(60) for pair in knockout_rounds(seed)):
        met = set()
        for match in season.matches:
            pairing = match.round, frozenset(match.players)
            assert is_replay(season, match) == (pairing in met)
            if pairing in met and match.places == (1, 1) and match.round == season.round:
                [on] = set(match.players) & set(staying(season))
                assert f"**P{on}**" in knockouts.replay_note(season, match)
                replays += 1
            met.add(pairing)

    assert replays > 10


async def test_a_drawn_final_says_that_it_is_replayed_and_then_that_the_seed_has_won(server, mo):
    pack = ("tough.toml", file_of("siege", "name = 'Tough'\nunits.militia.defense = 4"))
    cup = await Cup(server, 2).open(mo, "knockout", pack=pack)
    assert "House rules: Tough" in text(server.posts()[0])

    for again in (False, True):
        [(pair, thread)] = (await cup.new_games()).items()
        assert ("replay" in text(server.card(thread))) == again
        assert ("goes to **A** as the better seed" in text(server.posts(thread)[0])) == again
        await cup.draw(pair, thread)

    await mo.slash("league table")
    for words in (text(cup.bulletin()), mo.told()):
        assert "The final was level, so **A** wins it as a better seed than **B**." in words


@pytest.mark.parametrize("way", ["full", "started", "due", "cancelled", "open"])
async def test_the_list_dates_a_league_by_its_start_or_not_at_all(server, mo, way):
    places = 2 if way == "full" else 8
    await Cup(server, 2).open(mo, "swiss", start=way == "started", places=places)
    if way == "due":
        await server.skip(9 * DAY)
        await server.sweep()
    elif way == "cancelled":
        await mo.slash("league cancel")
        await mo.press(mo.panel(), "Yes, end it")

    await mo.slash("league list")

    dates = [int(date) for date in re.findall(r"<t:(\d+)", mo.told())]
    began = [server.card(thread).created_at.timestamp() for thread in server.threads()]
    assert dates == pytest.approx(began, abs=600)
    assert len(dates) == (way in ("full", "started", "due"))


@pytest.mark.parametrize(
    ("game", "defaults"),
    [
        ("siege", "mode=war"),
        ("war", "mode=duel hints=on"),
        ("deities", "battles=dice rated=off"),
        ("antares", "time=2d"),
    ],
)
async def test_the_queue_and_a_league_name_what_the_defaults_start(
    server, ann, bob, mo, olga, game, defaults
):
    await olga.slash("club settings", game=game, defaults=defaults)
    await mo.slash("league new", name="Cup", game=game, format="swiss")
    sign_up = text(server.last_post())
    await ann.slash("club find", game=game)
    waiting = ann.told()
    await bob.slash("club games")
    listing = bob.told().partition("Leagues")[0]
    await bob.slash("club find", game=game)

    table = await server.table(*server.threads())
    title, rated = (
        variant_of(GAMES[table.game].game, table.settings).title,
        all(seat.starter for seat in table.seats),
    )
    assert all(f"**{title}**" in words for words in (waiting, listing, bob.told()))
    assert f"{title} · Swiss" in sign_up
    assert ["Not rated" in words for words in (sign_up, waiting, bob.told())] == [not rated] * 3


async def test_a_card_shows_its_threads_latest_game_and_a_result_stays_true(
    server, ann, bob, mo, olga
):
    rng, results, struck = Random(1), server.new_channel("results"), []
    await olga.slash("club settings", results=results)
    await ann.slash("game new", game="siege", thread=True)
    [thread] = server.threads()
    for number in range(2):
        if number:
            await ann.press(server.last_post(thread), "Rematch")
            assert "Join" in labels(server.card(thread))
        await bob.press(server.card(thread), "Join")
        await ann.slash("game start", channel=thread)
        assert "Under way" in text(server.card(thread))
        await get_going(server, [ann, bob], thread)
        await resign(loser := rng.choice([ann, bob]), thread)
        winner = bob if loser is ann else ann
        struck.append(False)
        for shown in (server.card(thread), server.last_post(results)):
            assert f"**{winner.name}** wins" in text(shown)

    await server.restart()
    for back in rng.sample([1, 2], 2):
        await mo.slash("club strike", channel=thread, back=back)
        await mo.press(mo.panel(thread), "Yes, strike it")
        struck[-back] = True
        assert ["struck" in text(post) for post in server.posts(results)] == struck
        assert ("struck" in text(server.card(thread))) == struck[-1]

    await bob.slash("privacy")
    await bob.press(bob.panel(), "Delete")
    await bob.press(bob.panel(), "Yes")
    assert not [post for post in server.posts(results) if "Bob" in text(post)]


@pytest.mark.parametrize("start", [False, True])
async def test_a_moderators_withdrawal_is_told_once_to_the_league_wherever_it_is_typed(
    server, mo, start
):
    cup, elsewhere = await Cup(server, 3).open(mo, "swiss", start=start), server.new_channel("mods")

    await mo.slash("league withdraw", channel=elsewhere, player=cup["C"].actor)
    await mo.press(mo.panel(elsewhere), "Yes, withdraw")
    await server.restart()
    await server.sweep()

    told = [text(post) for post in server.posts() if "A moderator has withdrawn" in text(post)]
    assert told == [f"A moderator has withdrawn <@{cup['C'].id}> from **Winter Cup**."]
    assert server.posts(elsewhere) == []


async def test_an_award_beside_the_threads_speaks_of_no_lobby_or_old_game(server, ann, mo):
    await ann.slash("game new", game="siege")
    for _ in ("open", "closed"):
        await mo.slash("club award", winner="Ann")
        assert mo.told().startswith("No game is running here. For one in a thread")
        await ann.slash("game abandon")
        if "Cancel" in labels(ann.panel()):
            await ann.press(ann.panel(), "Yes")
