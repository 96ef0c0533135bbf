"""A club that an earlier release stored opens whole, and its league plays on."""

import gzip
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from msgspec import json

from bot.club.leagues.standings import champions
from bot.registry import GAMES
from bot.table.exports import verify
from bot.table.exports.format import export_of
from rules.core.maps import MAP_SEED
from storage.club import clubs, leagues, outlines, packs, seekers
from storage.club.seasons import Season
from storage.schema import FILE_NAME
from tests.club.seasons import at_random, played
from tests.released.test_play import samples
from tests.wire.stock import stocking


@samples("club.sqlite3.gz")
async def test_settings_packs_the_queue_and_a_league_carry_over(sample, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(sample.read_bytes()))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        [(guild,)] = connection.execute("SELECT guild_id FROM clubs")

    async with stocking(tmp_path) as stock:
        settings = clubs.read(stock.database, guild)
        [kept] = await packs.on_server(stock.database, guild)
        [seeker] = seekers.waiting(stock.database, guild, datetime.fromtimestamp(0, UTC))
        [(league_id, outline)] = (await outlines.on_server(stock.database, guild)).items()
        league = leagues.by_id(stock.database, league_id)
        assert outline.season.name == league.season.name
        over, running = sorted(league.season.matches, key=lambda match: not match.places)
        table = await stock.service.by_id(running.table_id)
        table = await stock.play(table, lambda table: False)
        export = export_of(table, await stock.archive.entries(table))

    assert settings.defaults == {"deities": {"fog": "on"}}
    assert (kept.name, seeker.name, seeker.game) == ("The long winter", "A", "antares")
    assert (league.season.name, len(league.season.entrants)) == ("Winter Cup", 4)
    assert over.places == (2, 1)
    assert MAP_SEED in export.settings
    assert "broodmother" in table.view(None).rules.units
    verify.verify(export, {game_id: kit.game for game_id, kit in GAMES.items()})


def test_a_released_league_pairs_on_to_a_champion_with_no_limit_on_its_rounds(tmp_path):
    sample = Path(__file__).parent / "third" / "club.sqlite3.gz"
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(sample.read_bytes()))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        [(stored, posted)] = connection.execute("SELECT season, posted FROM leagues")
    season = json.decode(stored, type=Season)
    assert (season.bulletins, season.round_days) == (posted, 0)

    *_, season = played(season, at_random(Random(1)))

    assert (season.round, len(season.matches), bool(champions(season))) == (3, 6, True)


async def test_a_league_that_had_filled_up_early_is_dated_by_its_first_game(tmp_path):
    sample = Path(__file__).parent / "third" / "club.sqlite3.gz"
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(sample.read_bytes()))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        [(first,)] = connection.execute("SELECT min(created_at) FROM tables WHERE league_id = 1")
        query = "UPDATE leagues SET season = json_set(season, '$.starts_at', ?)"
        connection.execute(query, (first + 7 * 86400,))

    async with stocking(tmp_path) as stock:
        assert abs(leagues.by_id(stock.database, 1).season.starts_at - first) < 1
