"""Typed text without its case, accents and punctuation."""

import re
import unicodedata


def fold(text: str) -> str:
    """Return only the letters and digits of `text`, in lower case."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def name_key(name: str) -> str:
    """Two names with one key count as the same. One without a letter or digit is its own."""
    return fold(name) or name.strip()


def words(text: str) -> list[str]:
    return list(filter(None, map(fold, re.split(r"[\s_,;:/+-]+", text))))
