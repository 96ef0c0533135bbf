"""Puzzles and their proofs, by brute force through the referee."""
