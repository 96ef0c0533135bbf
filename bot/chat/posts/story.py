"""A turn in words, for its post and for history."""

from bot.chat.messages import wording
from bot.chat.posts import notices
from bot.table.archive import Turn
from render.artist import AnyArtist
from render.language.words import tr
from rules.core.game import Seat

_LINES_TAKEN_BACK = 2


def opening(artist: AnyArtist, turn: Turn, seat: Seat | None) -> list[str]:
    """Tell what the table did, which is no event of the game: the start, or a notice."""
    table, post, lines = turn.table, turn.post, []
    if post.first_move == 0:
        players = wording.bold_names(table.as_at(0), range(len(table.seats)))
        lines.append(
            tr("**{game}** begins, with {players}.", game=table.variant.title, players=players)
        )
    if post.notice is not None:
        lines.append(notices.line(table, post, post.notice))
    if turn.taken_back is not None:
        undone = narrated(artist, turn.taken_back, seat) + movements(artist, turn.taken_back, seat)
        lines += [f"~~{line.removeprefix('- ')}~~" for line in undone[:_LINES_TAKEN_BACK]]
    return lines


def stand_ins(turn: Turn) -> list[str]:
    """Say for whom the computer played. A sealed order of its own shows in no line of the story."""
    seats = sorted({seat for chapter in turn.chapters for seat in chapter.stood_in})
    who = wording.bold_names(turn.table.as_at(turn.post.end_move - 1), seats)
    return ["-# " + tr("The computer played for {players}.", players=who)] if seats else []


def narrated(artist: AnyArtist, turn: Turn, seat: Seat | None) -> list[str]:
    view = turn.table.view(seat)
    return [
        line
        for names, events, *_ in turn.chapters
        for line in artist.narrate(view, events, list(map(wording.inert, names)))
    ]


def movements(artist: AnyArtist, turn: Turn, seat: Seat | None) -> list[str]:
    view = turn.table.view(seat)
    return [
        line
        for names, events, *_ in turn.chapters
        for line in artist.movements(view, events, list(map(wording.inert, names)))
    ]
