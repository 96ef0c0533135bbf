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
    arguments.add_pack(parser)
    for name, uses in _circumstances().items():
        flag, (_, circumstance) = f"--{name}", uses[0]
        meaning = "; ".join(f"{game.title}: {use.meaning}" for game, use in uses)
        if circumstance.default is None:
            parser.add_argument(flag, action="store_const", const="on", help=meaning)
        else:
            parser.add_argument(flag, help=f"{meaning} (default: {circumstance.default})")


def _circumstances() -> dict[str, list[tuple[AnyGame, Circumstance]]]:
    """By id, since games may share one."""
    found: dict[str, list[tuple[AnyGame, Circumstance]]] = {}
    for kit in GAMES.values():
        for circumstance in kit.game.circumstances:
            found.setdefault(circumstance.id, []).append((kit.game, circumstance))
    return found


def execute(options: Namespace) -> None:
    game, settings = arguments.kit(options).game, arguments.settings(options)
    own = {circumstance.id: circumstance.default or "" for circumstance in game.circumstances}
    for name, uses in _circumstances().items():
        given = getattr(options, name)
        if name in own:
            settings[name] = own[name] if given is None else given
        elif given is not None:
            raise Failure(f"--{name} is for {uses[0][0].title}, not {game.title}.")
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
        shown = {} if odds.shown is None else {"shown": odds.shown}
        output.print_json({"attacker_wins": float(chance), "margin": odds.margin} | shown)
        return
    if odds.samples:
        precision = f"± {odds.margin:.1%} (95%, {odds.samples} samples)"
    else:
        precision = f"exactly {chance}" if chance.denominator < _LONGEST_FRACTION else "exact"
    rows = [("Attacker", ", ".join(options.attacker), f"{float(chance):.1%}", precision)]
    rows += [("Defender", ", ".join(options.defender), f"{float(1 - chance):.1%}", "")]
    output.print_table(("Side", "Units", "Wins", "Precision"), rows)
    print(f"\n{odds.method}")
    if odds.shown is not None:
        print(f"With the normal computer on both sides, a button says about {odds.shown:.0%}.")
