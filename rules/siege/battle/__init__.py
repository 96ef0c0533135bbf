"""The dice battle on its own. It knows two sides and no seats, so any game can hold one."""
