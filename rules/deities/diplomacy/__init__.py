"""Offers, and the pacts and trades that come of them.

Making, withdrawing and declining an offer are standing orders that only the two hear of, so a third
seat's ticket and undo are untouched. An offer holds the goods that it gives, so no answer depends
on its maker's secrets.

A preset tells the rules which seats are the computer's for good, and declares each one's temper. An
offer to such a seat adds a delegated decision, which the referee plays at once and out of turn. A
stand-in finds its seat unmarked, so it never answers, betrays or concedes for a person. In
`computer`, `stakes` prices a deal and `bargaining` answers it. A counter-offer is part of the
`Decline`, and refusals are kept in the state.
"""
