"""Print a game's standard rules as a pack to start from, or check a pack and list its changes."""

import tomllib
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.cli import arguments, output
from render.pack_template import template
from rules.core.game import packs_of
from rules.core.packs.changes import NO_CHANGE, changes, title
from rules.core.ruleset import PACK


def configure(parser: ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument("pack", metavar="FILE", type=Path, nargs="?", help="a pack to check")


def execute(options: Namespace) -> None:
    game = arguments.kit(options).game
    packs, settings = packs_of(game), arguments.settings(options)
    if PACK not in settings:
        if options.json:
            output.print_json(tomllib.loads(template(packs)))
        else:
            print(template(packs), end="")
        return
    name = title(settings[PACK])
    lines = [str(line) for line in changes(packs, packs.rulesets.named_by(settings))]
    if options.json:
        output.print_json({"name": name, "changes": lines})
    else:
        print(f"“{name}” is a sound pack for {game.title}.")
        print("\n".join(f"- {line}" for line in lines) or NO_CHANGE)
