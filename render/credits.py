"""Who made the bundled icons, read from the credits file so that the two cannot differ."""

import re
from importlib.resources import files


def icon_authors() -> list[str]:
    text = files("render").joinpath("assets", "CREDITS.md").read_text("utf-8")
    return re.findall(r"^- Icons made by (.+?):", text, re.MULTILINE)
