"""The computer player. It decides one order at a time, from its view alone.

`normal` takes the first of a list of motives that fits.
"""
