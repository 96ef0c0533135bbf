"""Leagues: signing up, pairing, scoring, and running a season from end to end.

`founding` checks a new season and `course` is its life. `pairing`, `standings`, `round_time` and
`divisions` are its rules. All of those are pure: `service` stores a season, and `games` reads and
ends its tables. A league's errand stays due until its round's next warning or its end.

A season is all that has happened in a league, and a bulletin is its post for a round. A fixture is
a round robin's game that waits for its players. A division is a league that shares its season with
others.
"""
