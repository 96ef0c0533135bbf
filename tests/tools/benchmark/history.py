"""A server's past, written straight into its database, in one transaction."""

from collections import Counter
from datetime import UTC, datetime

from msgspec.structs import asdict, replace

from bot.chat.catalogue import catalogue
from bot.registry import GAMES
from bot.table.deadlines.clock import DAY
from storage.club import leagues
from storage.club.seasons import Format
from storage.database import as_text
from storage.errands import NO_SERVER
from storage.tables import log, outbox, tables
from storage.tables.seats import SeatRecord, Terms
from tests.packs.making import EXAMPLES
from tests.tools.benchmark import seasons

_BOARDS = list(catalogue(GAMES))
_FIRST_STRANGER = _FIRST_CHANNEL = 10**15
_ON_THE_SERVER = 300
"""So many of the players are members on the simulator. The rest have left."""
_JSON = ("settings", "seats", "terms")
_COLUMNS = ("id", "guild_id", "channel_id", "game", "status", "seed", "moves", "rolled", "reported")
_COLUMNS += ("snapshot", "parent_id", "card_id", "counted_at", "wake_up", *_JSON)


def _insert(connection, table, columns, rows):
    places = ", ".join("?" * len(columns.split(",")))
    connection.executemany(f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({places})", rows)


class History:
    """Its games are copies of a few, with other players."""

    def __init__(self, bench, size, samples):
        self.size, self._samples, self._rng = size, samples, bench.rng
        server = bench.server
        self.members = bench.members(min(size.players, _ON_THE_SERVER))
        self.regular = bench.member()
        """The keenest member."""
        self.first_thread, *self.own_threads = (
            server.new_thread(self.regular) for _ in range(1 + size.own_running)
        )
        strangers = range(_FIRST_STRANGER, _FIRST_STRANGER + size.players - len(self.members))
        self._players = [*(member.id for member in self.members), *strangers]
        self._guild, self._home = server.guild.id, server.channel.id
        self._now, self._records = server.env.now().timestamp(), []
        self._today = server.env.now().toordinal()
        self.league_ids = []

    def write(self, connection):
        finished = self._finished()
        self._unfinished()
        self._tables(connection)
        self._direct_games(connection)
        self._ratings(connection, finished)
        self._leagues(connection)
        self._club(connection)
        connection.execute("DELETE FROM errands")

    def _ended_at(self, number):
        return self._now - self.size.days * DAY * max(0, 1 - number / self.size.finished)

    def _add(self, sample, users, channel=None, **fields):
        number = len(self._records) + 1
        rated = fields.get("terms", sample.record.terms).binding
        seats = tuple(
            replace(
                seat, user_id=user, name=f"Player {user % 10**6}", starter=(rated and user) or None
            )
            for seat, user in zip(sample.record.seats, users, strict=False)
        )
        place = {"guild_id": self._guild, "parent_id": self._home, "card_id": number}
        place["channel_id"] = channel.id if channel else _FIRST_CHANNEL + number
        fields |= {"id": number, "seats": seats, "counted_at": self._now}
        self._records.append(replace(sample.record, **place, **fields))
        return self._records[-1]

    def _finished(self):
        """Return each game after its board. The regular's are all on the first."""
        size, found = self.size, []
        own = {0, *self._rng.sample(range(1, size.finished), size.own_finished - 1)}
        for number in range(size.finished):
            users, board = self._rng.sample(self._players, 2), _BOARDS[number % len(_BOARDS)]
            if number in own:
                users[self._rng.randrange(2)], board = self.regular.id, _BOARDS[0]
            channel = None if number else self.first_thread
            record = self._add(self._samples.finished, users, channel, terms=Terms(binding=True))
            found.append((board, record))
        return found

    def _unfinished(self):
        samples, size = self._samples, self.size
        for number in range(size.running):
            sample = samples.running if number % 4 else samples.crowded
            users, own = self._rng.sample(self._players, 6), self.own_threads[number : number + 1]
            if own:
                users[1] = self.regular.id
            settings = sample.record.settings | {"time": "1d"}
            self._add(sample, users, *own, settings=settings, wake_up=self._now + DAY)
        for _ in range(size.lobbies):
            self._add(samples.lobby, [self._rng.choice(self._players)])

    def _tables(self, connection):
        def row(record):
            fields = asdict(record) | {name: as_text(getattr(record, name)) for name in _JSON}
            return *(fields[name] for name in _COLUMNS), *[self._ended_at(record.id)] * 2

        columns = ", ".join([*_COLUMNS, "created_at", "updated_at"])
        _insert(connection, "tables", columns, map(row, self._records))
        sitters = [(seat.user_id, each.id) for each in self._records for seat in each.seats]
        _insert(connection, "sitters", "user_id, table_id", sitters)

    def _direct_games(self, connection):
        game, now = self._samples.long_finished, datetime.fromtimestamp(self._now, UTC)
        seats = (
            replace(game.record.seats[0], user_id=self.regular.id),
            SeatRecord(None, "computer-1", "easy"),
        )
        record = replace(game.record, guild_id=NO_SERVER, channel_id=1, seats=seats)
        for _ in range(self.size.own_direct):
            table_id = tables.insert(connection, record, now).id
            query = "UPDATE tables SET status = ?, snapshot = ?, moves = ? WHERE id = ?"
            connection.execute(query, (record.status, record.snapshot, record.moves, table_id))
            log.append(connection, table_id, game.entries, now)
            outbox.owe(connection, table_id, [replace(p, silent=True) for p in game.posts], now)

    def _ratings(self, connection, finished):
        games, wins, skill, placings, conduct = Counter(), Counter(), {}, [], []

        def rating(key):
            mu, played, won = skill.setdefault(key, self._rng.gauss(25, 4)), games[key], wins[key]
            return mu, 8 / (1 + played) ** 0.3, played, won, 0, played, won, played > 1

        for board, record in finished:
            ended = self._ended_at(record.id)
            for side, seat in enumerate(self._rng.sample(record.seats, 2)):
                key = self._guild, board, seat.user_id
                placings.append((*key, *rating(key), record.id, ended, side, side + 1, 0, 1))
                conduct.append((seat.user_id, self._guild, record.id, "finished", ended))
                games[key], wins[key] = games[key] + 1, wins[key] + (not side)
        columns = "guild_id, game, user_id, mu, sigma, games, wins, draws, met, beaten, established"
        _insert(connection, "ratings", columns, [(*key, *rating(key)) for key in games])
        columns += ", table_id, ended_at, side, place, drawn, counted"
        _insert(connection, "placings", columns, placings)
        _insert(connection, "conduct", "user_id, guild_id, table_id, ending, ended_at", conduct)

    def _leagues(self, connection):
        formats = [Format.ROUND_ROBIN, Format.SWISS, Format.KNOCKOUT]
        for number in reversed(range(self.size.seasons)):
            users = [self.regular.id, *self._rng.sample(self._players, self.size.entrants - 1)]
            season = seasons.signing_up(f"Cup {number}", formats[number % 3], self._home, users)
            season = seasons.finished(season, self._rng)
            self.league_ids.append(leagues._insert(connection, self._guild, season).id)
            query = "UPDATE leagues SET message_id = 1, posted = ? WHERE id = ?"
            connection.execute(query, (season.bulletins, self.league_ids[-1]))

    def _club(self, connection):
        size, guild, regular = self.size, self._guild, self.regular.id
        # No two want the same pace, or they would not be waiting.
        seekers = [
            (
                guild,
                _BOARDS[n % 2],
                each.id,
                each.name,
                self._home,
                "[]",
                f"{25 + n}h",
                self._now + DAY,
            )
            for n, each in enumerate(self.members[::-1][: size.seekers])
        ]
        columns = "guild_id, game, user_id, name, channel_id, sees, time, expires_at"
        _insert(connection, "seekers", columns, seekers)
        bars = [(guild, _FIRST_STRANGER + n) for n in range(size.bars)]
        _insert(connection, "bars", "guild_id, user_id", bars)
        blocks = [(guild, regular, user) for user in self._players[-size.own_blocks :]]
        _insert(connection, "blocks", "guild_id, user_id, blocked_id", blocks[1:])
        followed = range(size.finished + size.running, 0, -1)[: size.own_followed]
        _insert(connection, "followers", "table_id, user_id", [(n, regular) for n in followed])
        pack = (EXAMPLES / "siege.toml").read_bytes()
        packs = [
            (guild, f"pack{n}", f"Pack{n}", "siege", pack) for n in range(size.seasons // 3 + 1)
        ]
        _insert(connection, "packs", "guild_id, key, name, game, file", packs)
        days = range(self._today - size.days, self._today)
        attempts = [(regular, day, "[0]", 0, 1, day - days[0] + 1, 0) for day in days]
        columns = "user_id, number, line, misses, solved, streak, shared"
        _insert(connection, "puzzle_attempts", columns, attempts)
        solvers = [(guild, self._today, user) for user in self._players[::10]]
        _insert(connection, "puzzle_solvers", "guild_id, number, user_id", solvers)
