"""Antares in pictures and words."""
