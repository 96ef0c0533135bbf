"""A player's orders: which are legal, and what they do."""
