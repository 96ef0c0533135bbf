"""What every battle inside a larger game has: handing it over, and retreating from it.

The outer game lends the battle's desk to the panels and commands of Siege and Antares.
"""
