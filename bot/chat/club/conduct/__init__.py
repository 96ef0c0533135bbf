"""Keeping strangers in order: blocks, bars, and striking all of a cheat's games."""
