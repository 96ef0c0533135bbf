"""How a table shows outside its own thread: its card, and the thread's name."""

from bot.chat.address import Address, Verb
from bot.chat.messages import wording
from bot.chat.posts.turn_post import outcome_notes, result
from bot.chat.widgets import Button, Message, Tone, clipped
from bot.table.changes.terms import awaited_guests, most_seats
from bot.table.options import changes
from bot.table.table import Table
from render.language.words import tr
from rules.core.text.english import listed
from storage.tables.records import Status

_LONGEST_NAME = 100


def title(table: Table) -> str:
    return f"{table.variant.title} tutorial" if table.tutorial else str(table.variant.title)


def players(names: list[str]) -> str:
    return " v ".join(names) if len(names) == 2 else listed(names)


def thread_names(table: Table) -> list[str]:
    """Return the name, and one for when AutoMod objects to a player's."""
    who, ending = table.names[:1] if table.tutorial else table.names, name_ending(table)
    whole = " ".join(f"{title(table)}: {players(who)}".split())
    return [clipped(whole, _LONGEST_NAME - len(ending)) + ending, title(table) + ending]


def name_ending(table: Table) -> str:
    """By this a forum's post is known again after a crash."""
    return f" #{table.id}"


def is_gathering(table: Table) -> bool:
    return table.status is Status.LOBBY and not table.record.terms.starts_itself


def vacancy(table: Table) -> str:
    seats = f"{len(table.seats)} of {most_seats(table)} seats taken"
    return f"{seats}, by invitation" if table.record.terms.closed else seats


def addresses(table: Table) -> list[Address]:
    """Return those of the buttons that its card can have."""
    return [Address(table.id, Verb.ENTER), Address(table.id, Verb.FOLLOW)]


def card(table: Table, occasion: str = "") -> Message:
    """Discord shows the thread under it. `occasion` names the league and the round."""
    head = f"**{title(table)}**: {players(wording.names(table))}"
    if table.is_over and not table.started:
        return Message(prompt=f"{head}\nClosed before the start.", footnote=occasion)
    if table.is_over:
        lines = [head, result(table), *outcome_notes(table)]
        lines += (
            [tr("A moderator has struck it from the ratings.")] if table.record.struck_at else []
        )
        return Message(prompt="\n".join(lines), footnote=occasion)
    join, follow = addresses(table)
    state = "Under way." if table.started else "About to start."
    button = Button("Follow", follow)
    if is_gathering(table):
        state = f"{vacancy(table)}."
        welcoming = not table.record.terms.closed or awaited_guests(table)
        if welcoming and len(table.seats) < most_seats(table):
            button = Button("Join", join, Tone.LEAD)
    options = [] if table.tutorial else changes(table.game, table.settings)
    return Message(
        prompt=f"{head}\n{state}", rows=[[button]], footnote=occasion or " · ".join(options)
    )
