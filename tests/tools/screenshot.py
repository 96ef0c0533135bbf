"""Photograph the demo on three phones, for the README: `make screenshot`.

The dice are fresh, so each run shows another game. Look at it before you keep it.
"""

from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.tools.presses import Tab, chromium, demo

FILE = Path(__file__).parents[2] / "docs" / "pictures" / "demo.jpg"
PHONE, GAP = {"height": 880, "scale": 1.5}, 18


def photograph(tab):
    tab.page.mouse.move(0, 0)
    tab.page.evaluate("watch.lull()")
    return Image.open(BytesIO(tab.page.screenshot()))


def press(tab, label):
    tab.page.evaluate("watch.lull()")
    tab.press(tab.page.get_by_role("button", name=label, exact=True).last)


def go_to(tab, channel):
    value = tab.page.locator("#channel-picker option", has_text=channel).get_attribute("value")
    tab.page.locator("#channel-picker").select_option(value)
    tab.page.get_by_placeholder(channel).wait_for()


def attack(tab):
    """Take the first die, unit and target on offer, until the other player is up."""
    posts = tab.page.get_by_text("your turn.")
    tab.page.evaluate("watch.lull()")
    before = posts.count()
    while posts.count() == before:
        newest = tab.page.locator(".channel-message:has(.component-button)").last
        tab.press(newest.locator(".component-button").first)
        tab.page.evaluate("watch.lull()")


def duel(north, south):
    """Return a post of a duel between two who met in the queue."""
    for label in ("New game", "Siege", "Find an opponent"):
        press(north, label)
    press(south, "Play now")
    press(south, "Hunters")
    for tab in (north, south):
        go_to(tab, "Siege:")
    press(north, "Take turn")
    press(north, "Wardens")
    north_begins = "North wins" in north.page.get_by_text("wins the roll").last.inner_text()
    first, second = (north, south) if north_begins else (south, north)
    for tab in (first, second, first):
        attack(tab)
    return photograph(second)


def war(tab):
    """Return the post after two turns against the computer, both played by the hints."""
    go_to(tab, "war-room")
    for label in ("New game", "Siege war", "Normal computer"):
        press(tab, label)
    go_to(tab, "Siege war:")
    for round_ in ("Round 2.", "Round 3."):
        press(tab, "Take turn")
        while not tab.page.get_by_text(round_).count():
            press(tab, "Hint")
            press(tab, "Do that")
            tab.page.evaluate("watch.lull()")
    return photograph(tab)


def home(tab):
    """Return the hub and the games' cards, as somebody who plays in neither finds them."""
    go_to(tab, "war-room")
    tab.page.get_by_text("Nobody is waiting").wait_for()
    return photograph(tab)


def side_by_side(screens):
    width, height = screens[0].size
    whole = Image.new("RGB", ((width + GAP) * len(screens) - GAP, height))
    for place, screen in enumerate(screens):
        whole.paste(screen, (place * (width + GAP), 0))
    return whole


def main():
    with demo() as process, chromium() as browser:
        north, south = (Tab(browser, process.url, name, **PHONE) for name in ("North", "South"))
        screens = [duel(north, south), war(north)]
        south.open(process.url, "Organiser")
        screens.insert(0, home(south))
    side_by_side(screens).save(FILE, quality=85)


if __name__ == "__main__":
    main()
