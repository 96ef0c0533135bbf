"""Antares, after Rick Priestley's turn sequence: a skirmish of actions and reactions."""
