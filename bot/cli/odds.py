"""Work out the odds of a fight."""

from argparse import ArgumentParser, Namespace

from bot.cli import arguments, output
from bot.cli.failure import Failure
from bot.registry import GAMES
from rules.core.game import AnyGame
from rules.core.odds import Casualties, Circumstance, Odds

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
        flag, meaning = f"--{circumstance.id}", f"{game.title}: {circumstance.meaning}"
        if circumstance.default is None:
            parser.add_argument(flag, action="store_const", const="on", help=meaning)
        else:
            parser.add_argument(flag, help=f"{meaning} (default: {circumstance.default})")


def _circumstances() -> list[tuple[AnyGame, Circumstance]]:
    return [(kit.game, c) for kit in GAMES.values() for c in kit.game.circumstances]


def execute(options: Namespace) -> None:
    game, settings = arguments.kit(options).game, arguments.settings(options)
    for owner, circumstance in _circumstances():
        given = getattr(options, circumstance.id)
        if owner is game:
            settings[circumstance.id] = (circumstance.default or "") if given is None else given
        elif given is not None:
            raise Failure(f"--{circumstance.id} is for {owner.title}, not {game.title}.")
    odds = game.odds(options.attacker, options.defender, settings, output.with_progress)
    if isinstance(odds, Casualties):
        _print_casualties(odds, options)
    else:
        _print_wins(odds, options)


def _print_casualties(odds: Casualties, options: Namespace) -> None:
    chances = list(map(float, odds.chances))
    if options.json:
        output.print_json({"casualties": chances})
        return
    rows = [(n, f"{chance:.1%}", f"{sum(chances[n:]):.1%}") for n, chance in enumerate(chances)]
    output.print_table(("Casualties", "Chance", "At least"), rows)
    print(f"\n{odds.method}")


def _print_wins(odds: Odds, options: Namespace) -> None:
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
