"""The little words that commands are typed with, in English and in the reader's language.

A message with the context "typed" lists the ways to type one thing, with commas
between them, and a translation may list more or fewer.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from rules.core.text.phrases import READER, SOURCE, Language, Phrase, Words, phrase_c, wordings
from rules.core.typed.folding import fold

TYPED = "typed"
SPELT_NUMBERS = range(100)
"""`make messages` lists the words for each of these, from Unicode's data."""
_WORD = re.compile(r"[^\W\d_]+")
_MOST_WORDS = 4


class Term:
    def __init__(self, *lists: Words) -> None:
        self._lists = lists

    def spellings(self) -> list[str]:
        return [each for words in self._lists for text in wordings(words) for each in _apart(text)]

    def own(self) -> list[str]:
        """Return the spellings in the reader's language alone, if that is not English."""
        lists = () if READER.get() is SOURCE else self._lists
        return [each for words in lists for each in _apart(str(words))]

    def __str__(self) -> str:
        """The first spelling in the reader's language is the one that is suggested."""
        return _apart(str(self._lists[0]))[0]

    def __contains__(self, typed: str) -> bool:
        return fold(typed) in map(fold, self.spellings())

    def split(self, typed: str, marks: str = "") -> list[str]:
        """Split a text at this word, and at what the pattern `marks` finds.

        A word of one letter, such as the Spanish "y", could be a unit. So it must be in lower
        case, with words on both sides. A hyphen binds any word into a name.
        """
        patterns = [
            rf"(?<!\w-)\b(?i:{re.escape(each)})\b(?!-\w)"
            if each[1:]
            else rf"(?<=[\w>]) {re.escape(each)} (?=\S)"
            for each in self.spellings()
        ]
        return re.split("|".join(filter(None, [marks, *patterns])), typed)


AND = Term(phrase_c("typed", "and"))
THEN = Term(phrase_c("typed", "then"))
ALL = Term(phrase_c("typed", "all, all units, everybody"))
NONE = Term(phrase_c("typed", "none"))
PLACING = Term(phrase_c("typed", "at, on, the"))


def _apart(text: str) -> list[str]:
    return [each for part in text.split(",") if (each := part.strip())]


def own_numbers() -> Mapping[str, str]:
    """Return each number's digits by its folded words in the reader's language, if not English."""
    return {} if READER.get() is SOURCE else _numbers(READER.get())


@cache
def _numbers(language: Language) -> dict[str, str]:
    return english_for((str(n), Term(Phrase(str(n), None, TYPED))) for n in SPELT_NUMBERS)


def english_for(terms: Iterable[tuple[str, Term]]) -> dict[str, str]:
    """Return what `in_english` needs in order to put each of these words for its term."""
    return {fold(own): english for english, term in terms for own in term.own()}


def in_english(text: str, english: Mapping[str, str]) -> str:
    """Replace each run of words that `english` has, folded. The longest wins."""
    words, parts, done = list(_WORD.finditer(text)) if english else [], [], 0
    for place, first in enumerate(words):
        for last in reversed(words[place : place + _MOST_WORDS] if first.start() >= done else ()):
            run = text[first.start() : last.end()]
            if not re.search(r"[^\w -]", run) and (found := english.get(fold(run))) is not None:
                parts += [text[done : first.start()], found]
                done = last.end()
                break
    return "".join(parts) + text[done:]
