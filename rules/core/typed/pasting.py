"""What comes along with text that is pasted from a web page or a chat."""

import re
import unicodedata

_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_AROUND = " \"'`“”„«»\u2018\u2019"


def tidied(text: str) -> str:
    """Return the text with plain spaces and line ends, and no code fence. Lines stay in place."""
    plain = text.replace("\ufeff", "").replace("\xa0", " ")
    return _FENCE.sub("", re.sub(r"\r\n?", "\n", plain))


def bare(typed: str) -> str:
    """Return a short answer in plain digits, dashes and spaces, without quotes or a full stop."""
    # A fraction would otherwise join the number before it.
    wide = unicodedata.normalize("NFKC", re.sub("(?=[¼½¾])", " ", typed))
    return " ".join("".join(map(_plain, wide)).split()).lstrip(_AROUND).rstrip(f"{_AROUND}.,!")


def _plain(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    sort = unicodedata.category(character)
    if sort == "Pd" or character == "\N{MINUS SIGN}":  # unshown
        return "-"
    return "" if sort == "Cf" else character.replace("\N{FRACTION SLASH}", "/")  # unshown
