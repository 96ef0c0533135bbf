"""Siege in pictures and words."""
