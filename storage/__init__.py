"""Every game's table, log and owed posts, in one SQLite file."""
