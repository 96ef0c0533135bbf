"""Pig, a whole fourth game. docs/new-game.md walks through it."""
