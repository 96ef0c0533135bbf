"""The dice battle on its own. It knows two sides and no seats, so any game can hold one.

What a blow does is in `activation`, for play and for looking ahead alike.
"""
