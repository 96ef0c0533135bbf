"""Work out the chance that an attacker wins a fight."""

from argparse import ArgumentParser, Namespace

from bot.cli import arguments, output
from bot.cli.failure import Failure
from bot.registry import GAMES
from rules.core.game import AnyGame
from rules.core.odds import Circumstance

_LONGEST_FRACTION = 10**9


def configure(parser: ArgumentParser) -> None:
    arguments.add_game(parser)
    for role in ("attacker", "defender"):
        parser.add_argument(
            f"--{role}",
            type=arguments.comma_list,
            required=True,
            metavar="UNITS",
            help="such as soldier,militia or '3 militia'",
        )
    arguments.add_options(parser)
    for game, circumstance in _circumstances():
        parser.add_argument(f"--{circumstance.id}", help=f"{game.title}: {circumstance.meaning}")


def _circumstances() -> list[tuple[AnyGame, Circumstance]]:
    return [(kit.game, c) for kit in GAMES.values() for c in kit.game.circumstances]


def execute(options: Namespace) -> None:
    game, settings = arguments.kit(options).game, arguments.settings(options)
    for owner, circumstance in _circumstances():
        given = getattr(options, circumstance.id)
        if owner is game:
            settings[circumstance.id] = circumstance.default if given is None else given
        elif given is not None:
            raise Failure(f"--{circumstance.id} is for {owner.title}, not {game.title}.")
    odds = game.odds(options.attacker, options.defender, settings, output.with_progress)
    chance = odds.attacker_wins
    if options.json:
        output.print_json({"attacker_wins": float(chance), "margin": odds.margin})
        return
    if odds.samples:
        precision = f"± {odds.margin:.1%} (95%, {odds.samples} samples)"
    else:
        precision = f"exactly {chance}" if chance.denominator < _LONGEST_FRACTION else "exact"
    rows = [("Attacker", ", ".join(options.attacker), f"{float(chance):.1%}", precision)]
    rows += [("Defender", ", ".join(options.defender), f"{float(1 - chance):.1%}", "")]
    output.print_table(("Side", "Units", "Wins", "Precision"), rows)
    print(f"\n{odds.method}")
