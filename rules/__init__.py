"""The games, pure and deterministic: a shared core, then one subpackage for each game."""
