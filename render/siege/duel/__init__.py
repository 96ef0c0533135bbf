"""A duel in pictures and words."""
