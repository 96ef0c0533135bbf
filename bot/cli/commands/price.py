"""Estimate by self-play what each unit is worth, beside what it costs."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

from bot.chat.catalogue import catalogue
from bot.cli import arguments, output
from bot.cli.failure import Failure
from bot.cli.jobs import in_processes
from bot.cli.price_chart import price_chart
from bot.registry import GAMES
from rules.core.game import market_of
from rules.core.options import Settings
from rules.core.prices.appraisal import appraise
from rules.core.prices.market import Market, Result
from rules.core.prices.price import Price, Verdict

_BATCHES = 200
_CHART_SUFFIXES = (".png", ".jpg", ".jpeg")


def configure(parser: ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument(
        "--battles",
        type=arguments.positive,
        metavar="N",
        help="how many to fight (default: about a minute's worth on two cores)",
    )
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same prices")
    parser.add_argument(
        "--jobs",
        type=arguments.positive,
        default=os.cpu_count() or 1,
        metavar="N",
        help="processes to fight in (default: one for each core)",
    )
    arguments.add_options(parser)
    arguments.add_pack(parser)
    parser.add_argument(
        "--chart", type=_chart_file, metavar="FILE", help="save a chart, as .png or .jpg"
    )


def execute(options: Namespace) -> None:
    game, settings = arguments.kit(options).game, arguments.settings(options)
    market = market_of(game, settings)
    battles = options.battles or market.battles
    batches = [range(first, battles, _BATCHES) for first in range(min(battles, _BATCHES))]
    fight = partial(_fight, game.id, settings, options.seed)
    fought = in_processes(fight, batches, options.jobs, "Fighting")
    prices = appraise(market.listings, [result for batch in fought for result in batch])
    if options.json:
        output.print_json({"battles": battles, "units": list(map(_as_json, prices))})
    else:
        _print(prices, market, battles)
    if options.chart:
        title = str(catalogue(GAMES)[arguments.game_id(options)].title)
        try:
            price_chart(title, prices, battles).save(options.chart, quality=90)
        except OSError as error:
            raise Failure(f"{options.chart} cannot be saved: {error.strerror}.") from error


def _chart_file(text: str) -> Path:
    path = Path(text)
    if path.suffix.lower() not in _CHART_SUFFIXES:
        raise ArgumentTypeError(f"“{text}” does not end in .png or .jpg")
    if not path.parent.is_dir():
        raise ArgumentTypeError(f"there is no folder “{path.parent}”")
    return path


def _fight(game_id: str, settings: Settings, seed: int, numbers: range) -> list[Result]:
    market = market_of(GAMES[game_id].game, settings)
    return [market.fight(Random(f"{seed}/{number}")) for number in numbers]


def _as_json(price: Price) -> dict[str, object]:
    return {
        "id": price.unit.id,
        "cost": price.unit.cost,
        "worth": round(price.worth, 2),
        "low": round(price.low, 2),
        "high": round(price.high, 2),
        "verdict": price.verdict,
    }


def _print(prices: Sequence[Price], market: Market, battles: int) -> None:
    rows = [
        (
            price.unit.name,
            f"{price.unit.cost}",
            f"{price.worth:z.1f}",
            f"{price.low:z.1f} to {price.high:z.1f}",
            price.verdict or "",
            ", ".join(price.unit.unmeasured),
        )
        for price in prices
    ]
    headings = ["Unit", "Cost", "Worth", "95% interval", "Verdict"]
    if any(price.unit.unmeasured for price in prices):
        headings.append("Not measured, so never a dud")
    for currency in dict.fromkeys(price.unit.currency for price in prices):
        print(f"In {currency}:")
        own = (row for row, p in zip(rows, prices, strict=True) if p.unit.currency == currency)
        output.print_table(headings, (row[: len(headings)] for row in own))
        print()
    for verdict in Verdict:
        names = [price.unit.name for price in prices if price.verdict is verdict]
        print(f"{verdict.capitalize()}s: {', '.join(names) or 'none shown'}.")
    for reason in dict.fromkeys(market.unpriced.values()):
        names = [name for name, why in market.unpriced.items() if why == reason]
        print(f"Left out ({reason}): {', '.join(names)}.")
    print(f"\nFrom {battles:,} battles. {market.method}")
