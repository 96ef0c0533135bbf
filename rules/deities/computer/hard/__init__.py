"""What only the hard computer does."""
