"""The games, pure and deterministic: a shared core, then one subpackage for each game.

In a game's package, `game.py` is the way in, `data` has the values and `packs.py` their limits,
`maps` reads and generates ground, and `rulebook.md` has the rules as players read them.
"""
