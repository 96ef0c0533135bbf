"""What all games share, in `rules.core`."""
