"""Battles that the players fight themselves: with Siege's dice, or as an Antares skirmish."""
