"""Small worlds with diplomacy, and deals struck in them."""

from rules.deities.model.actions import Accept, MakeOffer
from rules.deities.model.pacts import Bond, Deal
from tests.deities.diagram import Board

THREE = """
C0 G0 G0 G  G1 G1 C1
G0 G0 G0 G  G1 G1 G1
G  G  G  G  G  G  G
G2 G2 G2 C2 G2 G2 G2
"""
ALLIANCE = Deal(Bond.ALLIANCE)


def realms(diagram=THREE, *, sides="good evil good", **terms):
    return Board(diagram, sides=sides, diplomacy=True, **terms)


def truce(rounds=3):
    return Deal(Bond.TRUCE, rounds)


def agree(board, deal, maker=0, reader=1):
    board.do(MakeOffer(reader, deal), seat=maker)
    board.do(Accept(maker, deal), seat=reader)
    return board
