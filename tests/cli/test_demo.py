import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PATIENCE_MS = 30_000


@contextmanager
def demo():
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


@pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on the PATH")
def test_two_seats_play_a_move_in_a_browser():
    with demo() as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.goto(url)

        def sit_as(name):
            page.locator("#viewer-picker").select_option(label=name)

        def press(label, then):
            """Press a button until the page shows a text. It drops a click while it is busy."""
            shown = page.get_by_text(then).locator("visible=true").last
            for _ in range(10):
                page.get_by_role("button", name=label).last.click()
                try:
                    return expect(shown).to_be_visible(timeout=PATIENCE_MS / 10)
                except AssertionError:
                    continue
            pytest.fail(f"pressing {label} never shows {then}")

        sit_as("South")
        press("Join", "Everybody is here")
        press("Start", "Waiting for North and South")
        press("Take turn", "Choose your army")
        press("Riders", "Your army, secret")
        sit_as("North")
        expect(page.get_by_text("Your army, secret")).to_have_count(0, timeout=PATIENCE_MS)
        press("Take turn", "Choose your army")
        press("Hunters", "attacks, so goes first")
        sit_as(re.search(r"(North|South) attacks, so", page.inner_text("body"))[1])
        press(re.compile("🎲 . · can"), "who gets the")
        press(re.compile("· can"), "Attack whom?")
        press(re.compile("^(Kill|Wound)"), re.compile("puts a . on"))

        picture = page.get_by_alt_text(re.compile("dice in hand")).last
        expect(picture).to_have_js_property("naturalWidth", 840, timeout=PATIENCE_MS)
