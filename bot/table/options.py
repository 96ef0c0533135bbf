"""The lobby's options that belong to the table, whichever game is played on it."""

import re

from bot.table.deadlines import pace
from render.language.words import tr
from rules.core.game import AnyGame
from rules.core.options import Option, Settings, Value, settle
from rules.core.ruleset import EDITION, PACK
from rules.core.text.phrases import Words, phrase, phrase_c

HINTING = "hinting"
"""The setting that notes what the option `hints` came to at the start."""

_STAND_IN = phrase("Then the computer makes that turn")


class _Time(Option, frozen=True):
    """Any time may be typed besides its values."""

    def read(self, typed: str) -> str:
        return pace.read(typed)

    def label(self, value_id: str) -> Words:
        return pace.label(value_id)


TIME = _Time(
    "time",
    (
        Value(pace.OFF, pace.label(pace.OFF), phrase("Three reminders in a week, and then quiet")),
        *(Value(id_, pace.label(id_), _STAND_IN) for id_ in ("1h", "12h", "1d", "2d", "3d", "7d")),
    ),
    title=phrase_c("option", "Time"),
    if_absent=pace.OFF,
)

LEVEL = Option(
    "level",
    (
        Value(
            "normal",
            phrase("Normal computer"),
            phrase("Sound, but looks no further than its own move"),
        ),
        Value(
            "easy",
            phrase("Easy computer"),
            phrase("Knows the game, and often settles for less"),
        ),
        Value("hard", phrase("Hard computer"), phrase("Weighs every move and your answer")),
    ),
    title=phrase_c("of the computer", "Level"),
    if_absent="normal",
)

TABLE_OPTIONS = (
    TIME,
    LEVEL,
    Option(
        "hints",
        (
            Value(
                "auto", phrase("Hints with a computer"), phrase("A game of people alone has none")
            ),
            Value("on", phrase("Hints"), phrase("For everybody; the game is not rated")),
            Value("off", phrase("No hints"), phrase("Not even against the computer")),
        ),
        title=phrase("Hints"),
        if_absent="auto",
    ),
    Option(
        "rated",
        (
            Value("on", phrase("Rated"), phrase("If people play alone, without hints or a pack")),
            Value("off", phrase("Unrated"), phrase("The result changes nobody's rating")),
        ),
        title=phrase_c("option", "Rating"),
        if_absent="on",
    ),
)


def all_options(game: AnyGame) -> tuple[Option, ...]:
    return (*game.options, *TABLE_OPTIONS)


def is_sound(settings: Settings) -> bool:
    """Whether stored settings have what lists of games, the clock and the rules count on."""
    edition = settings.get(EDITION, "0")
    return pace.is_stored_form(settings.get("time", pace.OFF)) and edition.isdecimal()


def labels(game: AnyGame, settings: Settings) -> list[str]:
    return [str(o.label(settings[o.id])) for o in all_options(game) if o.id in settings]


def summary(game: AnyGame, settings: Settings) -> list[str]:
    """Label a game's settings, without those that have no effect or go without saying."""
    options = (o for o in all_options(game) if o.id in settings and o.applies(settings))
    told = {o.id: settings[o.id] for o in options if (o.id, settings[o.id]) != ("rated", "on")}
    return [*labels(game, told), *([tr("House rules")] if PACK in settings else [])]


def changes(game: AnyGame, settings: Settings) -> list[str]:
    """Label only those of a game's settings that its title does not lead one to expect."""
    implied = next((kind.settings for kind in game.variants if kind.is_played(settings)), None)
    usual = summary(game, settle(all_options(game), over=implied))
    return [label for label in summary(game, settings) if label not in usual]


def with_pack(game: AnyGame, settings: Settings, pack: str | None) -> dict[str, str]:
    """A pack is played under the edition against which it was checked, even if a newer comes."""
    plain = {name: value for name, value in settings.items() if name not in (PACK, EDITION)}
    return plain if pack is None else plain | {PACK: pack, EDITION: str(game.edition)}


def typed_option(text: str) -> dict[str, str]:
    """Split such as "bouts=3" or "time: 2 days" into the option and its value."""
    name, *value = re.split(r"[\s=:]+", text.strip(), maxsplit=1)
    return {name: "".join(value)}


def typed_options(text: str) -> dict[str, str]:
    """Split such as "bouts=3, time=2 days" into its options and their values."""
    parts = re.split(r"[;\n]|,(?!\s*\d)|\s(?=[^\W\d]\w*\s*[=:])", text)
    return {k: v for part in parts if part.strip() for k, v in typed_option(part).items()}
