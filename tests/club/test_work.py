"""The club does no more work than its answer takes. These tests count it, and time nothing."""

import asyncio
import re
from random import Random
from unittest.mock import Mock

from msgspec.structs import replace

from bot.chat.features.account import publishing
from bot.club.leagues import standings
from bot.club.matching import Field, parties
from rules.deities.maps import reading
from storage.club import leagues
from storage.club.seasons import Format
from storage.club.seekers import Seeker
from tests.harness.server import labels
from tests.tools.benchmark import seasons


def spy(monkeypatch, owner, name):
    monkeypatch.setattr(owner, name, found := Mock(wraps=getattr(owner, name)))
    return found


async def test_only_the_seasons_that_are_shown_are_read_in_full(server, ann, mo, monkeypatch):
    database = await server.client.open_data()
    for number in range(1, 24):
        season = seasons.signing_up(f"Cup {number}", Format.SWISS, server.channel.id, [ann.id, 2])
        await leagues.create(database, server.guild.id, seasons.finished(season, Random(0)))
    await database.write("DELETE FROM errands")
    reads = spy(monkeypatch, leagues, "by_id")

    def read():
        ids = {call.args[1] for call in reads.call_args_list}
        reads.reset_mock()
        return sorted(ids, reverse=True)

    await ann.slash("league list")
    for first, last, button in ((23, 14, "More"), (13, 4, "More"), (3, 1, "Back to the top")):
        shown = [int(id_) for id_ in re.findall(r"\(#(\d+)", ann.told())]
        assert shown == read() == list(range(first, last - 1, -1))
        assert labels(ann.panel()) == [button]
        await ann.press(ann.panel(), button)
    assert read()[0] == 23

    assert len(await ann.suggestions("league table", "league")) == 23
    await ann.slash("club games")
    await mo.slash("club bar", player=ann.actor)
    await mo.press(mo.panel(), "Yes, bar them")
    assert read() == []
    await ann.slash("league rules", league="Cup 7")
    assert (read(), "## Cup 7" in ann.told()) == ([7], True)


def test_a_table_takes_a_few_passes_over_the_games_and_no_fraction_for_each(monkeypatch):
    class Counted(tuple):
        passes = 0

        def __iter__(self):
            Counted.passes += 1
            return super().__iter__()

    season = seasons.signing_up("Cup", Format.ROUND_ROBIN, 1, range(1, 21))
    season = seasons.finished(season, Random(0))
    fractions = spy(monkeypatch, standings, "Fraction")

    assert standings.champions(replace(season, matches=Counted(season.matches)))

    assert Counted.passes <= 5
    assert fractions.call_count == 2 * 20, "each player's points and tie-break"


def test_seekers_who_want_different_things_are_not_weighed_against_each_other(monkeypatch):
    waiting = [Seeker(1, "any", n, "", 1, 0, time=f"{n}h") for n in range(1, 51)]
    monkeypatch.setattr(Field, "gap", gap := Mock(return_value=(0, 0)))

    [party] = parties([*waiting, replace(waiting[7], user_id=99)], range(2, 3), Field({}))

    assert [seeker.user_id for seeker in party.seekers] == [8, 99]
    assert gap.call_count == 2, "to sort the one who suits, and to weigh the one party"


async def test_many_changes_are_not_all_published_in_one_pass_of_the_loop(monkeypatch):
    begun, by_pass, all_begun = [], [0], asyncio.Event()

    async def publish_one(services, changed):
        begun.append(changed)
        await all_begun.wait()

    monkeypatch.setattr(publishing, "_publish", publish_one)
    publishing_all = asyncio.create_task(publishing.publish(None, list(range(20))))
    for _ in range(30):
        await asyncio.sleep(0)
        by_pass.append(len(begun) - sum(by_pass))
    all_begun.set()
    await publishing_all

    assert (max(by_pass), sum(by_pass)) == (1, 20), "one at a time, and none waits for another"


async def test_a_lobby_does_not_read_its_own_map_again_to_count_its_seats(server, ann, monkeypatch):
    await ann.slash("game new", game="deities", map=("map.txt", b"1GGGG2\nGGGGGG\nGGGGGG\n3GGGGG"))
    reads = spy(monkeypatch, reading, "_capitals")

    await ann.slash("game status")

    assert ("1. Ann" in ann.told(), reads.call_count) == (True, 0)
    table = await server.game()
    assert table.game.seats(table.settings) == range(2, 4)
