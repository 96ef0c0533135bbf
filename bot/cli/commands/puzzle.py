"""Print a day's puzzle."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from datetime import UTC, date, datetime

from msgspec import to_builtins

from bot.cli import output
from render.siege import puzzle as artist
from render.siege.battle.words import side_lines
from rules.siege.puzzle.making import different_moves, guesses, make
from rules.siege.puzzle.puzzle import Puzzle, played, solution
from rules.siege.puzzle.series import level_of, theme_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="default: today, in UTC")
    parser.add_argument("--solution", action="store_true", help="print the line that wins")
    parser.add_argument("--json", action="store_true", help="print JSON, with the winning move")


def _day(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    raise ArgumentTypeError(f"“{text}” is not a date of the form YYYY-MM-DD, such as 2027-03-14")


def execute(options: Namespace) -> None:
    day = options.date or datetime.now(UTC).date()
    number = day.toordinal()
    puzzle = make(number)
    if not options.json:
        _print(number, puzzle, solved=options.solution)
        return
    output.print_json(
        {
            "date": day.isoformat(),
            "level": str(level_of(number).label),
            "special": theme_of(number),
            "position": to_builtins(puzzle.duel),
            "choices": different_moves(puzzle.battle),
            "winning": to_builtins([branch.move for branch in puzzle.branches if branch.wins]),
            "blind_tries": round(guesses(puzzle)),
        }
    )


def _print(number: int, puzzle: Puzzle, *, solved: bool) -> None:
    battle, names = puzzle.battle, artist.names()
    lines = [f"{artist.title(number)}\n"]
    for side, name in enumerate(names):
        heading, *units = side_lines(battle, side, name)
        lines += [heading, *(f"  {unit}" for unit in units), ""]
    lines += [*artist.specials(battle), ""]
    lines.append(f"{names[0]} to play. One of {different_moves(battle)} first moves wins.")
    if solved:
        end, events = played(battle, solution(puzzle.branches))
        totals = " to ".join(str(side.total) for side in end.sides)
        lines += ["", *artist.told(end, events), f"{names[0]} wins, {totals}."]
    else:
        lines.append("--solution shows it.")
    print("\n".join(lines).replace("**", ""))
