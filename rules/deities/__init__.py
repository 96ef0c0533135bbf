"""Deities, after Steven Fletcher's system draft: a small 4X of good and evil civilizations.

Each folder imports only those before it: `model`, `world` and `maps`, `abilities`, `battle`,
`campaign`, `orders`, `diplomacy`, `turn`, `computer`. Each event is stored with those who witnessed
it. These words have a meaning of their own here:

    survey      the map as one seat knows it
    datasheet   all that a ruleset says of a type of unit
    team        a side that the lobby has fixed
    camp        a team or two allies, who share tiles and sight
    party       those who would win together
    mission     an army's destination, and its duty there
    halt        an order that has stopped, and can go on
    rest        the situation in which an army was left in place
    stir        the change for which such an army asks again
"""
