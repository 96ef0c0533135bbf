"""Arguments that several commands take."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from bot.chat.catalogue import catalogue
from bot.chat.kit import Kit
from bot.cli.failure import Failure
from bot.registry import GAMES
from render.language.catalogues import LANGUAGES, locale_of, own_name
from rules.core.game import AnyGame, maps_of, packs_of
from rules.core.maps import LARGEST_MAP_FILE
from rules.core.options import Settings, settle
from rules.core.packs.parsing import LARGEST_PACK_FILE
from rules.core.ruleset import PACK
from rules.core.typed.folding import fold
from rules.core.typed.names import look_up


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(catalogue(GAMES)))
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        type=_setting,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a lobby option; may be repeated",
    )


def add_pack(parser: ArgumentParser) -> None:
    parser.add_argument("--pack", type=Path, metavar="FILE", help="house rules to play by")


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language", type=_language, metavar="CODE", help=f"{', '.join(LANGUAGES)}; default: en"
    )


def game_id(options: Namespace) -> str:
    return look_up(options.game, {id_: id_ for id_ in catalogue(GAMES)})


def kit(options: Namespace) -> Kit:
    return catalogue(GAMES)[game_id(options)].kit


def settings(options: Namespace) -> dict[str, str]:
    entry = catalogue(GAMES)[game_id(options)]
    chosen = settle(entry.kit.game.options, dict(getattr(options, "option", ())), entry.settings)
    if path := getattr(options, "pack", None):
        chosen[PACK] = packs_of(entry.kit.game).read(start_of(path, LARGEST_PACK_FILE))
    return chosen


def read_map(game: AnyGame, settings: Settings, path: Path) -> str:
    return maps_of(game, settings).read(start_of(path, LARGEST_MAP_FILE))


def start_of(path: Path, limit: int) -> bytes:
    """Read just enough to tell that a file is over the limit."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Failure(f"{path} cannot be read: {error.strerror}.") from error


def positive(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise ArgumentTypeError(f"“{text}” is not a whole number above 0")
    return int(text)


def comma_list(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]


def _language(text: str) -> str:
    """Read a code, a locale such as es-MX or de_DE.UTF-8, or a language's name."""
    for code in LANGUAGES:
        names = code, own_name(code), str(locale_of(code).english_name)
        if {fold(text), fold(re.split(r"[-_]", text)[0])} & set(map(fold, names)):
            return code
    raise ArgumentTypeError(f"“{text}” is not one of {', '.join(LANGUAGES)}")


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"“{text}” is not of the form NAME=VALUE")
    return name, value
