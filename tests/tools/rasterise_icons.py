"""Write a mask for every icon that the credits name.

    python -m tests.tools.rasterise_icons ICONS_JSON

ICONS_JSON is `icons.json` from the npm package `@iconify-json/game-icons`.
"""

import io
import json
import re
import sys
from pathlib import Path

import resvg_py
from PIL import Image

ASSETS = Path(__file__).parents[2] / "render" / "assets"
PIXELS = 192


def credited_icons():
    lines = (ASSETS / "CREDITS.md").read_text("utf-8").splitlines()
    by_author = (line for line in lines if line.startswith("- Icons made by"))
    return {name for line in by_author for name in re.findall(r"`([a-z-]+)`", line)}


def main(icons_json):
    icons = json.loads(Path(icons_json).read_text("utf-8"))["icons"]
    for name in credited_icons():
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" '
            f'width="{PIXELS}" height="{PIXELS}">{icons[name]["body"]}</svg>'
        )
        drawn = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg))))
        drawn.getchannel("A").save(ASSETS / "icons" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1])
