"""Accounts of time to the hour, leaving a binding game, and a seeded staller.

The staller tries every trick against the bound that docs/playing.md promises.
"""
