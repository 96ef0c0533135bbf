"""A war in pictures and words."""
