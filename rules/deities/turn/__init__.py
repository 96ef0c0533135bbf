"""What happens by itself: the order of a turn, its upkeep, and the end of the game."""
