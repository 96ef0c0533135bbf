"""Battles that the players fight by hand: with Siege's dice, or as an Antares skirmish.

Miracles change the armies before either inner game sees them, so Siege knows only a die's weight
and whether a unit is armed. Battles run one at a time, since a retreat or a capture changes the
orders that follow it.
"""
