"""What comes along with text that is pasted from a web page or a chat."""

import re

_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)


def tidied(text: str) -> str:
    """Return the text with plain spaces and line ends, and no code fence. Lines stay in place."""
    plain = text.replace("\ufeff", "").replace("\xa0", " ")
    return _FENCE.sub("", re.sub(r"\r\n?", "\n", plain))
