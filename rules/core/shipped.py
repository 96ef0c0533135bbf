"""The files that come with the program, apart from what has been left among them."""

import re
from importlib.resources.abc import Traversable


def shipped(folder: Traversable, suffix: str) -> list[Traversable]:
    """Return them by name. Ours have small letters, digits, `_` and `-` before the suffix.

    So `.DS_Store`, hidden files, `a.sql~` and `a copy.sql` are none.
    """
    ours = re.compile(rf"[a-z0-9][a-z0-9_-]*{re.escape(suffix)}")
    return sorted((f for f in folder.iterdir() if ours.fullmatch(f.name)), key=lambda f: f.name)
