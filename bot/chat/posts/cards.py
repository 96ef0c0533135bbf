"""How a table shows outside its own thread: its card, and the thread's name."""

from dataclasses import replace

from bot.chat.address import Address, Verb
from bot.chat.messages import wording
from bot.chat.posts.lobby_message import role_call
from bot.chat.posts.turn_post import outcome_notes, result
from bot.chat.widgets import Button, Message, Tone, clipped
from bot.table.changes.terms import awaited_guests, most_seats
from bot.table.options import changes
from bot.table.table import Table
from render.language.words import tr, tr_c, tr_n
from rules.core.text.phrases import listed
from storage.tables.records import Status

LONGEST_NAME = 100
"""The most characters in a thread's name."""


def title(table: Table) -> str:
    if table.mission:
        return tr("Mission: {title}", title=table.mission.title)
    game = table.variant.title
    return tr("{game} tutorial", game=game) if table.tutorial else str(game)


def players(names: list[str]) -> str:
    if len(names) == 2:
        return tr("{first} v {second}", first=names[0], second=names[1])
    return str(listed(names))


def heading(table: Table, names: list[str], mark: str = "") -> str:
    """Say what is played and by whom. A mission's title has a colon of its own."""
    return f"{mark}{title(table)}{mark}{' ·' if table.mission else ':'} {players(names)}"


def thread_names(table: Table) -> list[str]:
    """Return the name, and one for when AutoMod objects to a player's."""
    who = table.names[:1] if table.tutorial or table.mission else table.names
    whole, ending = " ".join(heading(table, who).split()), name_ending(table)
    return [clipped(whole, LONGEST_NAME - len(ending)) + ending, title(table) + ending]


def name_ending(table: Table) -> str:
    """Return the end of a thread's name, by which a forum's post is known again after a crash."""
    return f" #{table.id}"


def is_gathering(table: Table) -> bool:
    return table.status is Status.LOBBY and not table.record.terms.starts_itself


def vacancy(table: Table) -> str:
    taken, seats = len(table.seats), most_seats(table)
    if table.record.terms.closed:
        return tr_n(
            "{taken} of {count} seat taken, by invitation",
            "{taken} of {count} seats taken, by invitation",
            seats,
            taken=taken,
        )
    return tr_n(
        "{taken} of {count} seat taken", "{taken} of {count} seats taken", seats, taken=taken
    )


def addresses(table: Table) -> list[Address]:
    """Return the addresses of the buttons that a table's card can have."""
    return [Address(table.id, Verb.ENTER), Address(table.id, Verb.FOLLOW)]


def calling(card: Message, table: Table) -> Message:
    """Add the call of the table's role, which every edit must keep for those whom it pinged."""
    if (role := table.record.terms.role) is None:
        return card
    return replace(card, content=f"{role_call(table)} {card.content}".strip(), role=role)


def card(table: Table, occasion: str = "") -> Message:
    """Discord shows the thread under it. `occasion` names the league and the round."""
    head = heading(table, wording.names(table), "**")
    if table.is_over and not table.started:
        return Message(prompt=f"{head}\n{tr('Closed before the start.')}", footnote=occasion)
    if table.is_over:
        lines = [head, result(table), *outcome_notes(table)]
        lines += (
            [tr("A moderator has struck it from the ratings.")] if table.record.struck_at else []
        )
        return Message(prompt="\n".join(lines), footnote=occasion)
    join, follow = addresses(table)
    state = tr("Under way.") if table.started else tr("About to start.")
    button = Button(tr_c("a game, as a spectator", "Follow"), follow)
    if is_gathering(table):
        state = f"{vacancy(table)}."
        if guests := awaited_guests(table):
            state += " " + tr("Invited: {guests}.", guests=wording.pings(guests))
        welcoming = not table.record.terms.closed or awaited_guests(table)
        if welcoming and len(table.seats) < most_seats(table):
            button = Button(tr_c("a lobby", "Join"), join, Tone.LEAD)
    options = [] if table.tutorial or table.mission else changes(table.game, table.settings)
    return Message(
        prompt=f"{head}\n{state}", rows=[[button]], footnote=occasion or " · ".join(options)
    )
