"""Finding the moves that decided a finished game."""
