"""Work out the chance that an attacker wins a fight."""

from argparse import ArgumentParser, Namespace

from bot.cli import arguments, output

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


def execute(options: Namespace) -> None:
    game, settings = arguments.kit(options).game, arguments.settings(options)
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
