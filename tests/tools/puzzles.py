"""A leap year of puzzles, each checked by brute force: `make puzzles`, or `ARGS=31` for January."""

import sys
from calendar import day_name
from collections import defaultdict
from datetime import date, timedelta
from statistics import median
from time import process_time

from rules.siege.puzzle.analysis import gain
from rules.siege.puzzle.making import different_moves, guesses, make
from rules.siege.puzzle.series import theme_of
from tests.puzzles.brute_force import check

FIRST = date(2028, 1, 1)


def main(days):
    by_weekday, by_month, battles, positions = defaultdict(list), defaultdict(set), set(), 0
    for day in (FIRST + timedelta(n) for n in range(days)):
        start = process_time()
        puzzle, theme = make(day.toordinal()), theme_of(day.toordinal())
        seconds, battle = process_time() - start, puzzle.battle
        positions += check(puzzle, theme)
        decoys = sum(gain(battle, b.move) > gain(battle, puzzle.key) for b in puzzle.branches)
        by_weekday[day.weekday()].append(
            (different_moves(battle), decoys, guesses(puzzle), seconds)
        )
        by_month[day.month].add(theme)
        battles.add(battle)
        print(f"{day} holds: made in {seconds:.1f} s", file=sys.stderr, flush=True)
    print(f"{days} dates hold, {len(battles)} of them different, by {positions} positions")
    print(f"Specials that decide a puzzle, by month: {[len(s) for s in by_month.values()]}")
    print("Medians:    choices  greedier  blind tries  seconds to make (longest)")
    for weekday, rows in sorted(by_weekday.items()):
        choices, decoys, tries, seconds = (float(median(each)) for each in zip(*rows, strict=True))
        longest = max(row[-1] for row in rows)
        figures = f"{choices:9.0f}{decoys:10.0f}{tries:13.0f}{seconds:9.1f} ({longest:.1f})"
        print(f"{day_name[weekday]:10}{figures}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 366)
