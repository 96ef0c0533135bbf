"""Each kind of picture against its reference at 400 px, within a tolerance.

Geometry shows that no piece covers another, or an arrow's head.
"""
