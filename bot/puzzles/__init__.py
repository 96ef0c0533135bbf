"""The puzzles: making and keeping them, and each person's attempts. It knows no Discord."""
