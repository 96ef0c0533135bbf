"""A dice battle in pictures and words, whichever game it is fought in."""
