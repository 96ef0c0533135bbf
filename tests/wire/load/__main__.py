"""The load figures: `make load`, or for a first look, `make load ARGS="15 --short"`."""

import gc
import os
from argparse import ArgumentParser
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from tests.wire.heavy import stock_heavy_games
from tests.wire.load.crowd import FIRST, GAMES
from tests.wire.load.figures import RATE, on_the_wire
from tests.wire.load.growth import growth, on_disk
from tests.wire.stock import stocking
from tests.wire.templates import copy, make_templates


async def main(folder, seconds, rate, short):
    async with stocking(folder / "data") as stock:
        templates = await make_templates(stock)
        heavy_ids = None if short else await stock_heavy_games(stock)
        await copy(stock, [t.table for t in templates], range(FIRST, FIRST + GAMES))
        # Or on a slow machine the bot would take the setting-up for an outage, and renew its posts.
        await stock.clock.beat(longest_gap=inf)
    # Neither the setting-up nor the stand-in's own garbage should count against the bot.
    os.sync()
    gc.freeze()
    await on_the_wire(folder / "data", templates, rate, seconds, heavy_ids)
    if not short:
        await on_disk(folder / "disk")
        await growth(folder)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=int, nargs="?", default=600, help="of steady clicks")
    parser.add_argument("--rate", type=int, default=RATE, help="of those clicks, a second")
    parser.add_argument("--short", action="store_true", help="only those, and the bare bot")
    with TemporaryDirectory() as temporary:
        uvloop.run(main(Path(temporary), **vars(parser.parse_args())))
