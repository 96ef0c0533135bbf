"""Press the demo's buttons and menus in Chromium, from two phones' tabs at the same moment.

No press is ever made again. Each must reach the bot, and its answer must come into view.
"""

import argparse
import random
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.harness.waiting import HANG

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PATIENCE_MS = 1000 * HANG
DEMO = [sys.executable, "-m", "bot", "demo", "--no-browser"]
CONTROLS = ".component-button:not(.button-style-4), .select-trigger"
LOOK_UPS = ("Rules", "Status", "Report", "Hint", "Undo", "Tutorial", "Leave")


@contextmanager
def demo(*arguments):
    """Yield the process, with its address and what else it said at the start."""
    with subprocess.Popen([*DEMO, *arguments], stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            process.url, process.said = process.stdout.readline().split()[-1], ""
            while "Ctrl+C" not in (line := process.stdout.readline() or "Ctrl+C"):
                process.said += line
            yield process
        finally:
            process.terminate()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


class Tab:
    def __init__(self, browser, url, name, width=400, height=800, scale=1):
        viewport = {"width": width, "height": height}
        self.page = page = browser.new_page(viewport=viewport, device_scale_factor=scale)
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(path=Path(__file__).with_name("presses.js"))
        self.open(url, name)

    def open(self, url, name):
        self.page.goto(url)
        self.page.locator("#viewer-picker").select_option(label=name)
        self.page.wait_for_function("name => watch.isReadyFor(name)", arg=name)

    def button(self, label):
        return self.page.get_by_role("button", name=label).last

    def option(self, menu, choose):
        """Open a menu, and return the option that `choose` takes from those not yet picked."""
        menu.click()
        options = self.page.locator(".is-open .select-option:not(.is-selected, .is-disabled)")
        option = choose(options)
        if not self.page.locator(".is-open .select-apply").count():
            return option
        option.click()
        return self.page.locator(".is-open .select-apply")

    def touch(self, control):
        """Put a finger on a control. Playwright's own click would try again if it moved."""
        self.page.mouse.move(*control.evaluate("control => watch.aimAt(control)"))
        self.page.mouse.down()

    def lift(self):
        self.page.mouse.up()

    def check(self):
        """Wait for the answer to the last press, and return its text."""
        answer = self.page.evaluate("ms => watch.answer(ms)", PATIENCE_MS)
        assert not answer["faults"], answer
        return answer["text"]

    def press(self, control):
        self.touch(self.button(control) if isinstance(control, str) else control)
        self.lift()
        return self.check()

    def any_control(self, chance):
        """Return a control of the newest panel or post, mostly one that moves the game on."""
        messages = self.page.evaluate("css => watch.controls(css)", CONTROLS)
        posts = [message for message in messages if not message[0]]
        _, controls = (posts if posts and chance.random() < 0.2 else messages)[-1]
        weights = [0.1 if c["label"] in LOOK_UPS else 4 if c["leads"] else 1 for c in controls]
        [chosen] = chance.choices(controls, weights)
        control = self.page.locator(f'button[data-control-key="{chosen["key"]}"]')
        if not chosen["menu"]:
            return "buttons", control
        return "menus", self.option(control, lambda all_: all_.nth(chance.randrange(all_.count())))


def press_together(tabs, presses, chance):
    counts = Counter()
    while counts.total() < presses:
        for tab in tabs:
            tab.page.evaluate("watch.lull()")
        chosen = [tab.any_control(chance) for tab in tabs]
        for tab, (kind, control) in zip(tabs, chosen, strict=True):
            tab.touch(control)
            counts[kind] += 1
        for tab in chance.sample(tabs, len(tabs)):
            tab.lift()
        try:
            for tab in tabs:
                tab.check()
        except AssertionError as error:
            error.add_note(f"That was after {counts.total()} presses.")
            raise
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="campaign")
    parser.add_argument("--presses", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the choices; the dice are fresh")
    options = parser.parse_args()
    with demo(options.game) as process, chromium() as browser:
        north, south = tabs = [Tab(browser, process.url, name) for name in ("North", "South")]
        south.press("Join")
        north.press("Start")
        for tab in tabs:
            tab.button("Status").wait_for()
        counts = press_together(tabs, options.presses, random.Random(options.seed))
        posts = sum(not m["ephemeral"] for m in north.page.evaluate("watch.messages()"))
    print(
        f"{options.game}: {counts.total()} presses ({counts['buttons']} on buttons, "
        f"{counts['menus']} in menus) all acted, each answer in view. {posts} posts are in sight."
    )


if __name__ == "__main__":
    main()
