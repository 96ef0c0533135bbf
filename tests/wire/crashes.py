"""Kill the bot at random moments of play: `make soak`, or `python -m tests.wire.crashes KILLS`."""

import asyncio
import json
import sys
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zlib import crc32

from bot.registry import GAMES
from rules.core.dice import commitment
from rules.core.referee import Referee
from tests.wire.limits import RateLimits
from tests.wire.process import ask_to_stop, check_log, read, running, until
from tests.wire.stand_in import StandIn, button, said
from tests.wire.stock import GUILD, KINDS, PEOPLE, stocking


class Players:
    """The two people of one game, who take hints, and press again what got no answer."""

    def __init__(self, stand_in, channel):
        self.stand_in, self.channel = stand_in, channel
        self.unanswered, self.over = None, False
        self.made, self.repeated = [], 0

    async def play(self):
        self.repeated += self.unanswered is not None
        while not self.over:
            self.unanswered = self.unanswered or await self._choose()
            if self.unanswered:
                await self.press()

    async def press(self):
        await (await self.stand_in.click(GUILD, self.channel, *self.unanswered)).answer
        self.made.append(int(self.unanswered[1].rpartition(":")[2].partition("#")[0]))
        self.unanswered = None

    async def _ask(self, user, command):
        return await (await self.stand_in.slash(GUILD, self.channel, user, command)).answer

    async def _choose(self):
        for user in PEOPLE:
            # Where both are to move, the computer goes first, as with the referee of the check.
            if "thinking" in said(await self._ask(user, "game status")):
                return None
            reply = await self._ask(user, "hint")
            self.over |= "game is over" in said(reply)
            if custom_id := button(reply, "Do that"):
                return user, custom_id
        return None


async def soak(data, kills, limits, seed=0, longest=2):
    """Return counts of what happened, having checked that nothing was lost or done twice."""
    rng, channels, in_thought = Random(seed), [], 0
    async with stocking(data) as stock:
        for channel in range(100, 100 + len(KINDS) * (1 + kills // 10)):
            # Every other game has the computer, so that some kills come while it thinks.
            seats = {"people": PEOPLE[:1], "computers": ["hard"]} if channel % 2 else {}
            await stock.start(KINDS[channel % len(KINDS)], channel, hints="on", **seats)
            channels.append(channel)
    async with StandIn(limits=limits) as stand_in:
        games = [Players(stand_in, channel) for channel in channels]
        for _ in range(kills):
            async with running(stand_in, data, WARPOST_CLICKS_A_SECOND="0") as process:
                live = [game for game in games if not game.over][: len(KINDS)]
                playing = asyncio.gather(*(game.play() for game in live))
                await until(lambda: any(game.made for game in games))
                await asyncio.sleep(rng.uniform(0.05, longest))
                process.kill()
                playing.cancel()
                with suppress(asyncio.CancelledError, ConnectionError):
                    await playing
            in_thought += bool(read(data, "SELECT 1 FROM tables WHERE thinking IS NOT NULL"))
        async with running(stand_in, data) as process:
            for game in (game for game in games if game.unanswered):
                await game.press()
            await until(lambda: not read(data, "SELECT 1 FROM tables WHERE thinking IS NOT NULL"))
            await until(lambda: not read(data, "SELECT 1 FROM posts WHERE message_id IS NULL"))
            ask_to_stop(process)
            assert await process.wait() == 0
    return _check(data, stand_in, games) | {"kills": kills, "while thinking": in_thought}


def _check_the_computers_moves(data, id_):
    """A referee that is never interrupted, given the people's moves, makes the same game."""
    query = "SELECT game, seed, settings, seats FROM tables WHERE id = ?"
    [(game_id, seed, settings, seats)] = read(data, query, id_)
    game, seats = GAMES[game_id].game, json.loads(seats)
    computers = {n: game.computers[s["computer"]] for n, s in enumerate(seats) if "computer" in s}
    referee = Referee(game, seed, computers)
    logged = read(
        data, "SELECT cause, seat, action FROM log WHERE table_id = ? ORDER BY number", id_
    )
    moves = list(referee.begin(json.loads(settings), len(seats)))
    for cause, seat, action in logged:
        if cause == "player":
            moves += referee.play(moves[-1].position, seat, game.codec.read_action(action))
    assert [(m.cause, m.seat, game.codec.write(m.action)) for m in moves[1:]] == logged[1:]


def _check(data, stand_in, games):
    check_log(data)
    assert read(data, "PRAGMA integrity_check") == [("ok",)]
    for game in games:
        [(id_, seed)] = read(data, "SELECT id, seed FROM tables WHERE channel_id = ?", game.channel)
        query = "SELECT action FROM log WHERE table_id = ? AND cause = 'player' ORDER BY number"
        logged = [action for (action,) in read(data, query, id_)]
        for number, (action, made) in enumerate(zip_longest(logged, game.made, fillvalue="")):
            where = f"{KINDS[game.channel % len(KINDS)]} in {game.channel}, move {number}"
            assert crc32(action.encode()) == made, (where, logged[max(0, number - 2) : number + 2])
        _check_the_computers_moves(data, id_)
        query = "SELECT id FROM posts WHERE table_id = ? AND message_id ORDER BY id"
        owed = read(data, query, id_)
        nonces = [commitment(f"{seed}:post:{post}")[:24] for (post,) in owed]
        assert [post["nonce"] for post in stand_in.posts[game.channel]] == nonces
    posts = sum(map(len, stand_in.posts.values()))
    sent = sum(line.startswith("POST channels") for line, _ in stand_in.requests)
    return {
        "moves": sum(len(game.made) for game in games),
        "clicks repeated after a kill": sum(game.repeated for game in games),
        "posts": posts,
        "posts repeated with their nonce": sent - posts,
        "429s": stand_in.limits.refused,
    }


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        kills = int(sys.argv[1]) if sys.argv[1:] else 200
        print(asyncio.run(soak(Path(folder) / "data", kills, RateLimits(), longest=6)))
