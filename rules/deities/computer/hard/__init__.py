"""What only the hard computer does.

It weighs every tile in reach for danger, war and the land on the best way there, and plays attacks
out. It values a soldier by the harm that it would do to the enemies in sight, and shares its mana
among its cities as a knapsack.
"""
