"""Reading a typed list, such as "3 rifle squads, scouts x2": the whole of it, or none."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase, phrase_c, wordings
from rules.core.typed.folding import fold, words
from rules.core.typed.names import Name, echo, look_up, matches, misspelt, quoting
from rules.core.typed.terms import AND, THEN, Term, english_for, in_english, own_numbers

T = TypeVar("T")

_TOKEN = re.compile(r"[,;+&/|、\n×*]|\d+|[^\W\d_]+(?:'[^\W\d_]+)?")
_NOT_WHOLE = re.compile(r"(?<![\w)])[-−]\d+|(?<!\d)\d+\.\d")
_SEPARATORS = {*",;+&/|、\n", "and", "plus", "then"}
_TIMES = {"x", "×", "*", "times"}
_TIMES_WORD = Term(phrase_c("typed", "times"))
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"  # unshown
NUMBERS = {word: n for n, word in enumerate(_NUMBER_WORDS.split())} | {"a": 1, "an": 1}
_MOST_DIGITS, _LONGEST_NAME = 3, 8
"""The longest name is counted in words."""


class _Count(NamedTuple):
    number: int
    follows: bool | None = None
    """Whether it belongs to the name before it, if it says so: "x2" does, and "2x" does not."""


def read_counted(typed: str, named: Mapping[Name, T]) -> list[T]:
    """Return the things in a list, each as often as its number says."""
    text = unicodedata.normalize("NFKC", typed).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    if _NOT_WHOLE.search(text):
        raise Refusal(Reason.BAD_COUNT, phrase("Count in whole numbers, with no minus sign."))
    texts = [each for name in named for each in wordings(name)]
    tokens = _names_joined(_TOKEN.findall(in_english(text, _little_words(texts))), texts)
    with quoting(typed):
        return _things(tokens, named)


def _little_words(names: Iterable[str]) -> dict[str, str]:
    """A word in a name is left alone, so that "Elf" is no German number where there are elves."""
    marks = english_for([(",", AND), (",", THEN), ("×", _TIMES_WORD)])
    if not (known := {**own_numbers(), **marks}):
        return {}
    taken = {word for name in names for word in words(name)}
    return {own: english for own, english in known.items() if own not in taken}


def _things(tokens: Iterable[str], named: Mapping[Name, T]) -> list[T]:
    things = []
    for separates, group in groupby(tokens, lambda token: token.casefold() in _SEPARATORS):
        for run, count in [] if separates else _counted(list(group)):
            found = [look_up(name, named) for name in _names_in(run, named)]
            place = len(found) - 1 if count.follows else 0
            things += [*found[:place], *[found[place]] * count.number, *found[place + 1 :]]
    return things


def read_number(typed: str) -> int | None:
    """Return the number that is typed, in digits or as a word, if it is one."""
    word = own_numbers().get(fold(typed)) or typed.strip().casefold()
    return int(word) if word.isdecimal() and len(word) <= _MOST_DIGITS else NUMBERS.get(word)


def _names_joined(tokens: Sequence[str], names: Collection[str]) -> Iterator[str]:
    """Keep together a name that holds a number or a separator, such as "Sword and Board 2"."""
    spelt = {tuple(map(fold, _TOKEN.findall(name))) for name in names}
    odd = {name for name in spelt if len(name) > 1 and not all(map(_is_word, name))}
    folded, start = [fold(token) for token in tokens], 0
    while start < len(tokens):
        fitting = (len(name) for name in odd if tuple(folded[start : start + len(name)]) == name)
        end = start + max(fitting, default=1)
        yield " ".join(tokens[start:end])
        start = end


def _is_word(token: str) -> bool:
    word = token.casefold()
    return bool(word) and not (word.isdecimal() or word in {*_SEPARATORS, *_TIMES, *NUMBERS})


def _counted(entry: list[str]) -> list[tuple[list[str], _Count]]:
    """Pair each run of words with its number. Numbers all go before their names, or all after."""
    groups = [(is_word, list(group)) for is_word, group in groupby(entry, _is_word)]
    runs = [group for is_word, group in groups if is_word]
    counts = [_count(group) for is_word, group in groups if not is_word]
    if len(counts) == len(runs):
        follows = groups[0][0]
        return [(run, _Count(c.number, follows)) for run, c in zip(runs, counts, strict=True)]
    if len(counts) < len(runs) and all(count.follows for count in counts):
        return list(zip(runs, [*counts, _Count(1)], strict=True))
    if len(counts) < len(runs) and all(count.follows is False for count in counts):
        return list(zip(runs, [_Count(1), *counts], strict=True))
    message = phrase(
        "I cannot tell which name each number in {typed} goes with. Put one number before each "
        "name, and commas between them.",
        typed=echo(" ".join(entry)),
    )
    raise Refusal(Reason.BAD_COUNT, message)


def _count(tokens: list[str]) -> _Count:
    times = [token.casefold() in _TIMES for token in tokens]
    numbers = [read_number(token) for token in tokens if token.casefold() not in _TIMES]
    if len(numbers) != 1 or numbers[0] is None:
        message = phrase(
            "I cannot read {typed} as one number under a thousand.", typed=echo(" ".join(tokens))
        )
        raise Refusal(Reason.BAD_COUNT, message)
    return _Count(numbers[0], times[0] if any(times) else None)


def _names_in(run: list[str], names: Collection[Name]) -> list[str]:
    """Split words into names. With no comma between them, each must be given in full."""
    if matches(whole := " ".join(run), names):
        return [whole]
    found, start = [], 0
    while start < len(run):
        ends = range(min(len(run), start + _LONGEST_NAME), start, -1)
        end = next((end for end in ends if misspelt(" ".join(run[start:end]), names)), None)
        if end is None:
            rest = " ".join(run[start:])
            return [whole if matches(rest, names) else rest]
        found.append(" ".join(run[start:end]))
        start = end
    return found
