"""The text of a file that somebody has saved.

Only Unicode is read. A Windows code page does not say which one it is, and a few names are too
little to tell by: the bytes of the Czech "Pěchota" are also those of "Pìchota".
"""

import re
from json import detect_encoding

from rules.core.text.phrases import phrase

STRAY = re.compile("[\udc80-\udcff]")
"""What stands in a text for a byte that is not Unicode."""
STRAY_SPACE = "\udca0"
"""The no-break space, which is the same byte in every Windows code page."""
_STRAY_LETTER = re.compile("[\udcc0-\udcd6\udcd8-\udcf6\udcf8-\udcff]")
SAVE_AS_UTF_8 = phrase("Save the file as UTF-8.")


def decoded(data: bytes) -> str:
    """Return the text of UTF-8, 16 or 32, or nothing if the bytes are no text at all."""
    try:
        text = data.decode(detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        return ""
    return "" if "\0" in text else text


def is_alphanumeric(character: str) -> bool:
    """A stray byte counts as a letter if it lies where the Windows code pages keep theirs."""
    return character.isalnum() or bool(_STRAY_LETTER.match(character))
