"""The steps of a puzzle's buttons. With no step, a button opens today's in a new message."""

from bot.chat.address import Verb, VerbRoute
from bot.chat.routes import Router


class OnPuzzle(VerbRoute):
    """The steps onward are the duel's."""

    verb = Verb.PUZZLE
    form = "{number}:{ticket}:*onward"
    number: int
    ticket: int
    onward: tuple[str, ...] = ()


class ShareResult(VerbRoute):
    verb = Verb.PUZZLE
    form = "share:{number}"
    number: int


class AnotherPuzzle(VerbRoute):
    verb = Verb.PUZZLE
    form = "another"


PuzzleRoute = OnPuzzle | ShareResult | AnotherPuzzle

ROUTES = Router[PuzzleRoute](PuzzleRoute)
