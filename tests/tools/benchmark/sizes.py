"""How much the two servers hold before anything is timed."""

from typing import NamedTuple


class Size(NamedTuple):
    players: int
    finished: int
    """Rated games, over five boards."""
    running: int
    lobbies: int
    seasons: int
    """Finished ones, a third of each format."""
    entrants: int
    seekers: int
    bars: int
    days: int
    """For which it has been played on."""
    own_finished: int
    """This and the rest are the keenest member's."""
    own_running: int
    own_direct: int
    """Long games in direct messages. Only these are stored with their moves."""
    own_blocks: int
    own_followed: int

    def __str__(self):
        return (
            f"{self.players:,} players, {self.finished:,} finished and {self.running:,} running "
            f"games, {self.lobbies} lobbies, {self.seasons} seasons of {self.entrants} and "
            f"{self.seekers} in the queue"
        )


NEW = Size(8, 5, 2, 1, 1, 4, 1, 1, 2, 2, 1, 1, 1, 1)
"""Just enough for each command to have something to answer."""
BUSY_YEAR = Size(500, 3000, 130, 20, 6, 64, 20, 20, 365, 100, 40, 5, 10, 10)
LARGE = Size(*(10 * number for number in BUSY_YEAR))._replace(entrants=64, own_running=40)
"""A league takes 64, and a person may be in 50 games."""
