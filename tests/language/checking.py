"""Finding English in what is said in another language."""

import re

from render.language.catalogues import ENGLISH, LANGUAGES
from render.language.current import language
from tests.language import pseudo

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
COMPLETE = ["de", "es"]
"""The languages that the manual promises whole. Any other may leave messages to English."""
_TELLTALE = re.compile(
    r"(?i)\b(?:the|and|you|your|is|are|of|with|for|from|that|this|it|its|not|can|at|on|by|or|to"
    r"|turn|game|round|wins?|army|units?|city|attacks?)\b"
)
_NOT_PROSE = re.compile(
    r"`[^`]*`|https?://\S+|(?<!\w)/[a-z]+(?: [a-z:]+)?|\w+[=:]\w+|{\w+}|game-icons"
    r"|CC BY|(?:Beyond the )?Gates of Antares"
)


def english_in(text, proper_names=()):
    """In a real language only common words tell. In the pseudo-language, any plain one does."""
    if language() == pseudo.CODE:
        return pseudo.unmarked(text, proper_names)
    return _TELLTALE.findall(_NOT_PROSE.sub("", text))
