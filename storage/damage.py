"""A row that cannot be read harms only what it stands for."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

_log = logging.getLogger(__name__)


class Damaged(Exception):
    """What is stored of one table cannot be read."""

    def __init__(self, table_id: int) -> None:
        super().__init__(table_id)
        self.table_id = table_id

    def __str__(self) -> str:
        return f"game {self.table_id} is damaged"


class DamagedLeague(Exception):
    def __init__(self, league_id: int) -> None:
        super().__init__(f"league {league_id} is damaged")
        self.league_id = league_id


@contextmanager
def failing_as_damage(table_id: int) -> Iterator[None]:
    """For a pure step on one table of many. A row may have the right form and make no sense."""
    try:
        yield
    except Damaged:
        raise
    except Exception as error:
        _log.exception("game %d: it is taken for damaged", table_id)
        raise Damaged(table_id) from error
