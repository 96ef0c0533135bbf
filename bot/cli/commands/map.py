"""Print a generated map to edit, or check a map file and print it as the game reads it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.cli import arguments, output
from rules.core.game import maps_of
from rules.core.referee import check_seats


def configure(parser: ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a map to check")
    parser.add_argument("--seats", type=arguments.positive, default=2, help="default: 2")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same map")
    arguments.add_options(parser)


def execute(options: Namespace) -> None:
    game, settings = arguments.kit(options).game, arguments.settings(options)
    if options.file:
        text = arguments.read_map(game, settings, options.file)
    else:
        maps = maps_of(game, settings)
        check_seats(game.seats(settings), options.seats)
        text = maps.generate(settings, options.seats, options.seed)
    if options.json:
        output.print_json({"rows": text.splitlines()})
    else:
        print(text)
