"""What members do on a server. A scene takes a bench, its history and the sample games.

No scene counts on another.
"""

from tests.tools.benchmark.scenes import club, leagues, lobbies, people, tables, upkeep

LAST = upkeep.SCENES
"""These use the history up, in this order."""
SCENES = [
    *people.SCENES,
    *lobbies.SCENES,
    *tables.SCENES,
    *leagues.SCENES,
    *club.SCENES,
    *LAST,
]
