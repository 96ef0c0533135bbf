"""Reading what the bot sends in the pseudo-language: each word is marked, and all of it fits."""

from contextlib import contextmanager
from unittest.mock import patch

from bot.chat.messages import components, payloads, suggestions
from bot.chat.widgets import clipped
from bot.registry import GAMES
from render.language.catalogues import LANGUAGES, own_name
from rules.deities.model.ruleset import RULESETS
from tests.language import lettering, pseudo

_SHOWN = ("content", "label", "description", "placeholder", "name")
_TEXT_DISPLAY, _BUTTON = 10, 2
_LAID_OUT = 4000
_ALWAYS_PROPER = (
    "Warpost",
    *map(own_name, LANGUAGES),
    *(kit.game.designer for kit in GAMES.values()),
    *(name for of_a_seat in RULESETS.newest.city_names for name in of_a_seat),
)


def shown(body):
    """Yield each text of a request that somebody reads, after its part and its key."""
    if isinstance(body, list):
        for item in body:
            yield from shown(item)
    elif isinstance(body, dict):
        for key, value in body.items():
            if key in _SHOWN and isinstance(value, str):
                yield body, key, value
            else:
                yield from shown(value)


def _limit(part, key):
    """Return the most characters that Discord takes there."""
    if key == "content":
        return _LAID_OUT if part.get("type") == _TEXT_DISPLAY else 2000
    if key == "description":
        return 100 if "label" in part else 1024
    return {"placeholder": 150, "label": 80 if part.get("type") == _BUTTON else 100}.get(key, 100)


class Proofreader:
    def __init__(self, earlier_requests, proper_names):
        self._read, self._names = len(earlier_requests), proper_names
        self._cut, self._written = [], []

    @contextmanager
    def watching(self):
        """Note what is clipped on its way to Discord, and what is written in pictures."""
        classic_text = payloads._classic_text

        def noting_clip(text, limit):
            self._cut += [text] if len(text) > limit else []
            return clipped(text, limit)

        def noting_lost_lines(message):
            text = classic_text(message)
            self._cut += [line for line in message.prompt.splitlines() if line not in text]
            return text

        lettering.forget_drawings()
        with (
            patch.object(payloads, "clipped", noting_clip),
            patch.object(components, "clipped", noting_clip),
            patch.object(suggestions, "clipped", noting_clip),
            patch.object(payloads, "_classic_text", noting_lost_lines),
            lettering.recording() as self._written,
        ):
            yield self

    def check(self, requests):
        """Fail on anything amiss since the last check. Commands are registered in English."""
        fresh, self._read = list(requests)[self._read :], len(requests)
        faults = [f"clipped: {text!r}" for text in self._cut] + lettering.misfits(self._written)
        texts = [each.text for each in self._written]
        for request in (r for r in fresh if not r.path.endswith("/commands")):
            found = list(shown(request.json))
            # A suggestion may quote its value, which is a thing to type.
            texts += [
                text.replace(str(part.get("value")), "") if key == "name" else text
                for part, key, text in found
            ]
            faults += [f"too long: {t!r}" for part, key, t in found if len(t) > _limit(part, key)]
            if sum(len(t) for part, _, t in found if part.get("type") == _TEXT_DISPLAY) > _LAID_OUT:
                faults.append(f"too long in all: {request.json}")
        for text in texts:
            if words := pseudo.unmarked(text, (*_ALWAYS_PROPER, *self._names)):
                faults.append(f"unmarked {words} in {text!r}")
        self._cut.clear()
        self._written.clear()
        assert not faults, "\n".join(dict.fromkeys(faults))
