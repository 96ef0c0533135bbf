"""What members do on a server. A scene takes a bench, its history and the sample games.

No scene counts on another, but those that destroy come last.
"""

from tests.tools.benchmark.scenes import club, leagues, lobbies, people, tables, upkeep

SCENES = [
    *people.SCENES,
    *lobbies.SCENES,
    *tables.SCENES,
    *leagues.SCENES,
    *club.SCENES,
    *upkeep.SCENES,
]
