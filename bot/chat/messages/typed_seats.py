"""Players, as people name them in a command."""

from bot.chat.controls import mentioned_seat
from bot.chat.messages import wording
from bot.chat.messages.refusals import ChatReason
from bot.table.table import Table
from render.language.catalogues import ENGLISH
from render.language.current import speaking
from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase, phrase_c
from rules.core.typed.folding import fold
from rules.core.typed.names import matches
from rules.core.typed.terms import AND, Term


def seat_names(table: Table) -> dict[str, int]:
    return {f"{seat + 1}. {name}": seat for seat, name in enumerate(table.names)}


def read_seat(table: Table, typed: str) -> int:
    """Read a player by mention, seat number or name."""
    if (seat := mentioned_seat(typed, [seat.user_id for seat in table.seats])) is not None:
        return seat
    numbers = {str(seat + 1): seat for seat in range(len(table.seats))}
    with speaking(ENGLISH):
        english = table.names
    by_name = ({name: n for n, name in enumerate(names)} for names in (table.names, english))
    for named in (numbers, *by_name, seat_names(table)):
        if len(found := matches(typed, named)) == 1:
            return named[found[0]]
    players = ", ".join(f"{n}. {name}" for n, name in enumerate(wording.names(table), 1))
    raise Refusal(
        ChatReason.UNKNOWN_PLAYER,
        phrase("Say which player, by number: {players}.", players=players),
    )


DRAW = "draw"
_A_DRAW = Term(phrase_c("typed", "draw, a draw"))


def read_winners(table: Table, typed: str) -> list[Seat]:
    """Read one player, a team with commas between them, or a draw."""
    if typed in _A_DRAW:
        return []
    parts = [typed] if fold(typed) in map(fold, table.names) else AND.split(typed, "[,&]")
    return sorted({read_seat(table, part) for part in parts})
