"""Results go to standard output, and progress to standard error."""

import json
from collections.abc import Iterable, Sequence
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from rules.core.text.phrases import source_text

T = TypeVar("T")

_WIDTH_IN_A_PIPE = 160


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, default=source_text))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    console = Console(markup=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_PIPE
    console.print(table)


def with_progress(pieces: Sequence[T], doing: str = "Working") -> Iterable[T]:
    console = Console(stderr=True)
    return track(pieces, doing, console=console, transient=True, disable=not console.is_terminal)
