"""Checking an exported game: its dice, its record, and a replay of it."""

import json
import zlib
from collections.abc import Mapping
from enum import Enum, auto
from typing import Any

import msgspec

from bot.table.exports.format import FORMAT, VERSION, Entry, Export, checks
from rules.core.dice import CommittedDice, commitment
from rules.core.game import AnyGame, packs_of
from rules.core.options import Settings, as_stored
from rules.core.referee import Cause, check_seats
from rules.core.refusal import Refusal
from rules.core.ruleset import EDITION, PACK
from rules.core.text.phrases import listed
from rules.core.typed.encoding import SAVE_AS_UTF_8, STRAY, decoded
from storage.tables.records import RULED, Status

LARGEST_EXPORT = 32 * 2**20

MOST_VALUES = 1_000_000
"""Each takes memory, however short it is. The longest game has about a third of this."""

_MOST_DIGITS = 20
_LONGEST_ACTION = 32 * 1024
_MOST_REMEMBERED = 1000
"""Positions to which later undos go back. A whole state is held for each."""
_LONGEST_QUOTE = 200
_GZIP = b"\x1f\x8b"
_MOST_SIDES = 1 << 32


class ExportReason(Enum):
    TOO_LARGE = auto()
    DAMAGED = auto()
    FOREIGN = auto()
    OTHER_GAME = auto()
    NEWER = auto()
    RUNNING = auto()
    ALTERED = auto()
    OTHER_RULES = auto()


def read(data: bytes) -> Export:
    """Return the game in a file, or raise a `Refusal` that says what is wrong with it."""
    if data.startswith(_GZIP) and len(data) <= LARGEST_EXPORT:
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, LARGEST_EXPORT + 1)
        except zlib.error:
            raise Refusal(ExportReason.DAMAGED, "That compressed file is damaged.") from None
    if len(data) > LARGEST_EXPORT:
        message = f"That file is over {LARGEST_EXPORT // 2**20} MB, which no export is."
        raise Refusal(ExportReason.TOO_LARGE, message)
    if sum(map(data.count, b",[{")) > MOST_VALUES:
        message = f"That file has over {MOST_VALUES:,} values, which no export has."
        raise Refusal(ExportReason.TOO_LARGE, message)
    fields = _parse(data)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise _foreign()
    if isinstance(fields.get("version"), int) and fields["version"] > VERSION:
        raise Refusal(
            ExportReason.NEWER, "That export is from a newer Warpost. Upgrade to read it."
        )
    try:
        return msgspec.convert(fields, Export)
    except msgspec.ValidationError as error:
        message = f"That export is damaged: {str(error)[:_LONGEST_QUOTE]}."
        raise Refusal(ExportReason.DAMAGED, message) from None


def _foreign() -> Refusal:
    return Refusal(ExportReason.FOREIGN, "That is not a Warpost export.")


def _parse(data: bytes) -> Any:
    if not data or data.isspace():
        raise Refusal(ExportReason.DAMAGED, "That file is empty.")
    text = decoded(data)
    if FORMAT not in text:
        raise _foreign()
    try:
        fields = json.loads(text, parse_int=_whole_number)
        _mend_names(fields)
        # This refuses stray bytes, and half of a surrogate pair, which JSON lets through.
        msgspec.json.encode(fields)
    except json.JSONDecodeError as error:
        what = "is cut short" if text.count("{") > text.count("}") else "is damaged"
        message = f"That export {what}, at line {error.lineno}, column {error.colno}."
        raise Refusal(ExportReason.DAMAGED, message) from None
    except (RecursionError, ValueError):
        what = f"is not in UTF-8. {SAVE_AS_UTF_8}" if STRAY.search(text) else "is damaged."
        raise Refusal(ExportReason.DAMAGED, f"That export {what}") from None
    return fields


def _mend_names(fields: Any) -> None:
    """No check covers the players' names, so one that an editor saved badly does no harm."""
    match fields:
        case {"players": list(names)}:
            fields["players"] = [
                "?" if isinstance(name, str) and STRAY.search(name) else name for name in names
            ]


def _whole_number(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        message = f"That export is damaged: it has a number of {len(digits):,} digits."
        raise Refusal(ExportReason.DAMAGED, message)
    return int(digits)


def verify(export: Export, games: Mapping[str, AnyGame]) -> None:
    """Raise a `Refusal` that names the first thing that is wrong."""
    if export.game not in games:
        raise Refusal(ExportReason.OTHER_GAME, "That export is of a game that this Warpost lacks.")
    if export.seed is None:
        message = (
            "That export is of a running game, so it holds neither the seed nor the moves. "
            "Export the game again when it is over."
        )
        raise Refusal(ExportReason.RUNNING, message)
    if commitment(export.seed) != export.commitment:
        raise Refusal(ExportReason.ALTERED, "The seed does not match the commitment.")
    _check_dice(export, export.seed)
    *each, whole = checks(export, export.moves)
    for number, (move, check) in enumerate(zip(export.moves, each, strict=True)):
        if move.check != check:
            start = "" if number else ", or the game's settings were"
            raise Refusal(ExportReason.ALTERED, f"{_name(export, number)} was changed{start}.")
    if whole != export.fingerprint:
        raise Refusal(
            ExportReason.ALTERED, "The result was changed, or the last moves are missing."
        )
    game = games[export.game]
    _replay(export, game, _settings(export, game), export.seed)


def _settings(export: Export, game: AnyGame) -> Settings:
    """Return all the settings under which the game was played, its edition among them."""
    editions = [str(edition) for edition in sorted(game.editions())]
    settings = {EDITION: editions[0]} | as_stored(game.options, export.settings)
    if settings[EDITION] not in editions:
        message = (
            "The dice and the record are intact, but the game was played under an edition of its "
            f"rules that this Warpost lacks. It has {listed(editions)}."
        )
        raise Refusal(ExportReason.OTHER_RULES, message)
    if PACK in settings:
        packs_of(game).check(settings[PACK])
    return settings


def _name(export: Export, number: int) -> str:
    seat = export.moves[number].seat
    return f"Move {number + 1}" + ("" if seat is None else f" (seat {seat + 1})")


def _check_dice(export: Export, seed: str) -> None:
    dice = CommittedDice(seed)
    for number, move in enumerate(export.moves):
        for place, (sides, value) in enumerate(move.rolls, 1):
            true = dice.roll(sides) if 0 < sides <= _MOST_SIDES else None
            if value != true:
                message = (
                    f"{_name(export, number)}: roll {place} was changed. The file has {value} on "
                    f"a d{sides}, and the seed gives {true or 'no such die'}."
                )
                raise Refusal(ExportReason.ALTERED, message)


def _replay(export: Export, game: AnyGame, settings: Settings, seed: str) -> None:
    last_undo_to = {
        move.action: number
        for number, move in enumerate(export.moves)
        if move.cause is Cause.UNDO and isinstance(move.action, int)
    }
    earlier: dict[int, Any] = {}
    state, rolled = None, 0
    for number, move in enumerate(export.moves):
        if number in last_undo_to:
            _remember(earlier, number, state)
        dice = CommittedDice(seed, rolled)
        try:
            if move.cause is Cause.UNDO:
                last = last_undo_to[move.action] == number
                state = earlier.pop(move.action) if last else earlier[move.action]
            elif state is None:
                check_seats(game.seats(settings), len(export.players))
                state = game.set_up(settings, len(export.players), dice).state
            else:
                state = _play(export, game, state, move, dice)
        except Exception as error:
            # A forged move may hold anything, so any failure is that move's.
            why = f": {error}" if isinstance(error, Refusal) else "."
            raise Refusal(
                ExportReason.ALTERED, f"{_name(export, number)} is not legal{why}"
            ) from None
        if tuple(dice.rolls) != move.rolls:
            message = f"{_name(export, number)} does not roll the dice that the file gives it."
            raise Refusal(ExportReason.ALTERED, message)
        rolled = dice.rolled
    outcome = None if state is None else game.outcome(state)
    if state is None or (outcome is None) == (export.status is Status.FINISHED):
        raise Refusal(ExportReason.ALTERED, "The moves do not lead to the end that the file gives.")
    awarded = export.status in RULED
    if not awarded and (outcome.winners if outcome else ()) != export.winners:
        raise Refusal(ExportReason.ALTERED, "The moves lead to another winner than the file gives.")


def _remember(earlier: dict[int, Any], number: int, state: Any) -> None:
    if len(earlier) == _MOST_REMEMBERED:
        message = f"That export has undos waiting on over {_MOST_REMEMBERED:,} moves at once."
        raise Refusal(ExportReason.TOO_LARGE, message)
    earlier[number] = state


def _play(export: Export, game: AnyGame, state: Any, move: Entry, dice: CommittedDice) -> Any:
    if move.seat is None or move.seat not in range(len(export.players)):
        raise LookupError(move.seat)
    if move.cause is Cause.RESIGNATION:
        return game.resign(state, move.seat, dice).state
    if len(action := json.dumps(move.action)) > _LONGEST_ACTION:
        raise Refusal(ExportReason.TOO_LARGE, "it is longer than any move can be.")
    return game.apply(state, move.seat, game.codec.read_action(action), dice).state
