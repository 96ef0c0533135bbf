"""What each release stored.

Its database and its club play on, its exports replay in full, and its values, dice, generated maps
and buttons mean what they meant.
"""
