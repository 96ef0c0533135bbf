"""House rules: a file of data that is laid over a game's standard ruleset.

A pack is checked once, against an edition. Its differences from that are stored in the game's
settings and in its ruleset's id. So a pack's limits may widen and never narrow, and
`tests/released` keeps packs that are at them.
"""
