"""Puzzles: battles without chance, in which one first move wins against the best defence."""
