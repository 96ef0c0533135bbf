"""Every game's table, log and owed posts, in one SQLite file.

The snapshot is the truth for playing on, so mending a rule never strands a game. The log holds
typed events, which become words only when they are shown.
"""
