"""The table of both servers' figures, the worst first."""

from tests.tools.benchmark.watch import Figures

LONGEST_HOLD = 0.05
_WIDTH = 8


def _hold(figures):
    return max(figures.loop, figures.writer)


def _cells(new, large):
    pairs = zip(vars(new).values(), vars(large).values(), strict=True)
    return "".join(
        f"{f'{1000 * seconds:,.0f}' if seconds else '-':>{_WIDTH}}"
        for pair in pairs
        for seconds in pair
    )


def lines(wanted, new, large):
    """Yield the table, of the rows that were reached on both servers, and a verdict."""
    worst = {row: new[row].worst_with(large[row]) for row in wanted if row in new and row in large}
    width = max(map(len, worst), default=0)
    yield f"{'ms':{width}}" + "".join(f"{name:>{2 * _WIDTH}}" for name in vars(Figures()))
    yield " " * width + 3 * f"{'new':>{_WIDTH}}{'large':>{_WIDTH}}"
    for row in sorted(worst, key=lambda row: (-_hold(worst[row]), -worst[row].answer)):
        mark = "  OVER" if _hold(worst[row]) > LONGEST_HOLD else ""
        yield f"{row:{width}}{_cells(new[row], large[row])}{mark}"
    over = sum(_hold(figures) > LONGEST_HOLD for figures in worst.values())
    limit = f"{1000 * LONGEST_HOLD:g} ms"
    yield f"\n{len(worst)} rows. {over} hold the loop or the writer for over {limit}."
