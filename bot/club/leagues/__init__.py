"""Leagues: signing up, pairing, scoring, and running a season from end to end."""
