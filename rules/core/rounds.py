"""How a game counts its time, so that a recap can count it likewise."""

from typing import NamedTuple, Self

from rules.core.text.phrases import Words, phrase, phrase_n


class Round(NamedTuple):
    number: int
    label: Words
    """Such as "Round 3"."""
    length: Words
    """Of a game that ends in it, such as "3 rounds"."""

    @classmethod
    def numbered(cls, number: int) -> Self:
        label = phrase("Round {number}", number=number)
        return cls(number, label, phrase_n("{count} round", "{count} rounds", number))

    @classmethod
    def turn(cls, number: int) -> Self:
        """Return what stands for a round in a game that has none."""
        label = phrase("Turn {number}", number=number)
        return cls(number, label, phrase_n("{count} turn", "{count} turns", number))
