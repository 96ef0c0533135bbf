"""A unit on the table as people name it: by letter, hex or name, or by several of them."""

import re
from collections.abc import Sequence

from rules.antares.model import hexes
from rules.antares.model.actions import AntaresReason
from rules.antares.model.state import Skirmish, Unit
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, either, joined, named, phrase, phrase_c, wordings
from rules.core.typed.coordinates import read_coordinate
from rules.core.typed.folding import fold, words
from rules.core.typed.names import echo, matches
from rules.core.typed.terms import Term

_FILLERS = Term(phrase_c("typed", "at, on, the"), phrase_c("typed", "in, my, unit"))
_SPACED_HEX = re.compile(r"\b([a-z]) (\d+)\b")


def read_unit(skirmish: Skirmish, seat: int, typed: str) -> Unit:
    """Return the unit that every part of a text fits, so "Scouts A" is never Rifles A."""
    units = skirmish.side(seat)
    found = [unit for unit in units if fold(typed) in _spellings(unit)] or _fitting(units, typed)
    if len(found) == 1:
        return found[0]
    if found:
        names = either(unit.label for unit in found)
        message = phrase("{typed} could be {names}. Say which.", typed=echo(typed), names=names)
        raise Refusal(Reason.AMBIGUOUS_NAME, message)
    unknown = phrase("I find no unit {typed}.", typed=echo(typed))
    raise Refusal(AntaresReason.NO_SUCH_UNIT, joined([unknown, skirmish.roll_call(seat)], " "))


def _names(unit: Unit) -> tuple[Words, Words]:
    return named(unit.profile.name), named(unit.profile.short_name)


def _spellings(unit: Unit) -> list[str]:
    """Return a unit's whole names, which are read even if one has a lone letter or a number."""
    names = [text for name in _names(unit) for text in wordings(name)]
    return [fold(name + letter) for name in names for letter in ("", unit.id)]


def _fitting(units: Sequence[Unit], typed: str) -> list[Unit]:
    spaced = _SPACED_HEX.sub(r"\1\2", " ".join(words(typed))).split()
    telling = [word for word in spaced if len(word) == 1 or word not in _FILLERS]
    parts = [typed] if read_coordinate(typed) else telling
    found, name = list(units) if parts else [], []
    for part in parts:
        if read_coordinate(part):
            found = [unit for unit in found if unit.at == hexes.read(part)]
        elif len(part) == 1:
            found = [unit for unit in found if fold(unit.id) == part]
        else:
            name.append(part)
    if not name:
        return found
    meant = matches(" ".join(name), {each for unit in units for each in _names(unit)})
    return [unit for unit in found if any(each in meant for each in _names(unit))]
