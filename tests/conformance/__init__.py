"""What must hold for every game and option.

Games end, choices are legal, refusals change nothing, logs replay, views keep secrets, undo betrays
none, panels fit Discord, odds on buttons come true, and tips name controls that are there.
"""
