"""How long a panel with odds takes to open, with nothing kept from before: `make panels`.

Each is built as for a click, with a real worker, and its picture is drawn.
"""

import asyncio
from functools import partial
from itertools import count, islice
from random import Random
from re import search
from statistics import median
from time import perf_counter, process_time

from bot.chat.controls import Panel
from bot.chat.games.deities.routes.armies import OpenArmy
from bot.chat.games.siege.war.routes import MoveFrom, MoveTo
from bot.chat.widgets import Menu
from bot.cli.output import print_table
from bot.registry import GAMES
from bot.workers.pool import ProcessWorkers, Work
from bot.workers.reckoner import Reckoner
from rules.core.options import settle
from rules.core.questions import answered_by
from rules.core.self_play import play_match
from rules.deities.battle import odds
from rules.deities.model.engagement import Method
from rules.siege.ruleset import RULESETS
from rules.siege.units import Specials, Species
from rules.siege.war.state import Piece
from tests.deities.diagram import Board
from tests.released.play import desk_at
from tests.siege.land import Land
from tests.tools.odds import battles

SEED = 25


def words(panel):
    rows = (row.choices if isinstance(row, Menu) else row for row in panel.rows)
    return " ".join([panel.text, *(control.label for row in rows for control in row)])


def opener(game_id, state, seat, path):
    game, _, controls = GAMES[game_id]
    return partial(controls.follow, desk_at(game, state, seat), path)


def has_odds(follow):
    panel = answered_by(lambda question: question.guess(), follow)
    return isinstance(panel, Panel) and search(r"(: |–)\d+%", words(panel))


def war_paths(war, seat):
    yield ()
    for origin in sorted({p.at for p in war.pieces if p.owner == seat and war.fight is None}):
        yield MoveFrom(origin).path
        for to in sorted(war.occupied(spiders=seat != war.spider)):
            if war.board.grid.distance(origin, to) == 1:
                yield MoveTo(origin, to).path


def played(rng, game_id, options):
    """Yield panels from games between normal computers, a few from each."""
    game = GAMES[game_id].game
    for number in count():
        line_up, found = [game.computers["normal"]] * 2, []
        moves = play_match(game, settle(game.options, options), line_up, SEED, number).moves
        for state in (move.position.state for move in rng.sample(moves, min(100, len(moves)))):
            for seat in [d.seat for d in game.pending(state) if not d.interlude][:1]:
                if game_id == "siege":
                    paths = war_paths(state, seat)
                else:
                    paths = (
                        OpenArmy(a.number).path for a in state.armies.values() if a.owner == seat
                    )
                found += filter(has_odds, (opener(game_id, state, seat, path) for path in paths))
        yield from rng.sample(found, min(20, len(found)))


def wars(rng, size, *, packed=False):
    """An army amid one to six as large. In turn, where it goes and how many of it go."""
    while True:
        rules = battles.packed_rules(rng, "siege") if packed else RULESETS.newest
        land = Land("\n".join([". . . . ."] * 5), elixir=rng.random() < 0.25)
        war, home = land.war, land.at("C3")
        war.ruleset, war.specials = rules.id, rng.choice(list(Specials))
        land.store(food=15)
        around = rng.sample(war.board.grid.neighbours[home], rng.randint(1, 6))
        for at in (home, *around):
            seat, species = (0, Species.HUMANS) if at == home else (land.spider, Species.SPIDERS)
            army = battles.army_of(rng, battles.recruitable(rules, species), size)
            war.pieces += [Piece(unit, seat, at, rules.stride) for unit in army]
        yield opener("siege", war, 0, MoveFrom(home).path)
        yield opener("siege", war, 0, MoveTo(home, around[0]).path)


def campaigns(rng, size, targets, movement=1):
    """An army of designed units amid so many as large."""
    while True:
        rows = ["C0 G G G G G G G G", *["G G G G G G G G G"] * 7, "G G G G G G G G C1"]
        board = Board("\n".join(rows), battles=Method.DICE, designs=True)
        grid, home = board.world.grid, board.tile("E5")
        near = [t for t in range(81) if grid.distance(home, t) == min(movement, 3)]
        for tile in (home, *rng.sample(near, rng.choice(targets))):
            army = battles.army_of(rng, battles.designs(rng, 5, movement), size)
            board.put(int(tile != home), grid.name(tile), army)
        yield opener("deities", board.world, 0, OpenArmy(1).path)


RUNS = {
    "Wars as played": (60, partial(played, game_id="siege", options={"mode": "war"})),
    "Campaigns as played": (40, partial(played, game_id="deities", options={"battles": "dice"})),
    "War, 3 a side": (20, partial(wars, size=3)),
    "War, 6 a side": (16, partial(wars, size=6)),
    "War, 6 a side, packs": (16, partial(wars, size=6, packed=True)),
    "Campaign, 3 a side": (20, partial(campaigns, size=3, targets=[1, 2, 3])),
    "Campaign, 12 a side": (12, partial(campaigns, size=12, targets=[1, 2, 3])),
    "The same, 8 targets": (4, partial(campaigns, size=12, targets=[8])),
    "The same, flying, 24 targets": (3, partial(campaigns, size=12, targets=[24], movement=5)),
}


async def timed(workers, follow):
    """Return the processor time of both processes, the time waited, and if a range is shown."""

    async def used():
        return process_time() + await workers.run(Work.THINKING, process_time)

    odds.chance.cache_clear()
    before, start = await used(), perf_counter()
    panel = await Reckoner(workers).for_show(follow)
    panel.picture()
    waited = perf_counter() - start
    return await used() - before, waited, bool(search(r"\d–\d+%", words(panel)))


async def main():
    workers, rows = ProcessWorkers(), []
    try:
        await timed(workers, next(wars(Random(0), 3)))
        for name, (panels, source) in RUNS.items():
            drawn = list(islice(source(Random(f"{SEED} {name}")), panels))
            used, waited, ranges = zip(*[await timed(workers, f) for f in drawn], strict=True)
            times = (
                f"{1000 * pick(each):.0f} ms" for each in (used, waited) for pick in (median, max)
            )
            rows.append((name, panels, *times, sum(ranges)))
    finally:
        workers.stop()
    print_table(("Panels", "", "CPU: median", "worst", "Waited: median", "worst", "Ranges"), rows)


if __name__ == "__main__":
    asyncio.run(main())
