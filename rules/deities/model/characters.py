"""Who the computer can be."""

from rules.core.text.phrases import Labelled, phrase_c


class Character(Labelled):
    ZEALOT = "zealot", phrase_c("a computer's temper", "Zealot")
    TRADER = "trader", phrase_c("a computer's temper", "Trader")
    SCHEMER = "schemer", phrase_c("a computer's temper", "Schemer")


RIVALS = {
    "zealbot": (phrase_c("a computer's name", "Zealbot"), Character.ZEALOT),
    "coinbot": (phrase_c("a computer's name", "Coinbot"), Character.TRADER),
    "plotbot": (phrase_c("a computer's name", "Plotbot"), Character.SCHEMER),
    "hymnbot": (phrase_c("a computer's name", "Hymnbot"), Character.ZEALOT),
    "tradebot": (phrase_c("a computer's name", "Tradebot"), Character.TRADER),
    "slybot": (phrase_c("a computer's name", "Slybot"), Character.SCHEMER),
}
"""By the tag that a seat stores. Any three in a row have different tempers."""
