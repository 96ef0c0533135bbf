"""The prompt and buttons under a game's newest post, and a game's panel as a message."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.chat.address import Address, AtTicket, FirstRulesPage, OnPanel, PostEnding, Verb
from bot.chat.controls import Desk, Panel
from bot.chat.kit import Kit
from bot.chat.messages import wording
from bot.chat.routes import Path
from bot.chat.widgets import ROW_WIDTH, ROWS, Button, Menu, Message, Row, Tone
from bot.table.changes.waking import is_at_last_miss
from bot.table.deadlines import accounts, schedule
from bot.table.deadlines.clock import MINUTE
from bot.table.table import Table
from render.language.current import speaking
from render.language.words import tr, tr_c, tr_n
from rules.core.game import Seat
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, joined, phrase

THINKING = phrase("🤔 The computer is thinking…")


def desk(table: Table, seat: Seat, view: Any, news: Sequence[Any] = ()) -> Desk[Any]:
    names, users = wording.names(table), [player.user_id for player in table.seats]
    return Desk(view, seat, names, table.names, news, user_ids=users)


def public_seat(kit: Kit, table: Table) -> Seat | None:
    """Return the seat whose decision is made on the public post, if there is one."""
    awaited = () if table.record.thinking else table.awaited
    return awaited[0] if len(awaited) == 1 and kit.controls.in_public(table.view(None)) else None


def live_prompt(kit: Kit, table: Table, unreported: Sequence[Any] = ()) -> Message:
    """Return the newest post's prompt, given the public events since, in the table's language."""
    story = table.record.live_story
    return prompt_under(story.text.splitlines() if story else (), kit, table, unreported)


def prompt_under(
    story: Sequence[str], kit: Kit, table: Table, unreported: Sequence[Any] = ()
) -> Message:
    """Return a post's prompt, which names who is up unless its story calls just those players."""
    with speaking(table.language):
        all_people = len(wording.people(table, table.awaited)) == len(table.awaited)
        return _prompt(kit, table, unreported, called=all_people and call(table) in story)


def call(table: Table) -> str:
    users = wording.people(table, table.awaited)
    return tr_n(
        "{players}, your turn.", "{players}, your turn.", len(users), players=wording.pings(users)
    )


def _prompt(kit: Kit, table: Table, unreported: Sequence[Any], *, called: bool) -> Message:
    if (seat := public_seat(kit, table)) is not None:
        view = table.view(None)
        panel = kit.controls.follow(desk(table, seat, view), ())
        assert isinstance(panel, Panel)
        lines = kit.artist.narrate(view, unreported, wording.names(table))
        return panel_message(
            table, seat, replace(panel, text="\n".join([*lines, panel.text + time_note(table)]))
        )
    if table.record.thinking:
        return Message(prompt=waiting(table), rows=[_look_ups(table)])
    buttons = [Button(tr("Take turn"), Address(table.id, Verb.TURN), Tone.LEAD)]
    buttons += _buttons(Address(table.id, Verb.TURN), kit.controls.shortcuts(table.view(None)))
    if any(seat.briefed for seat in table.seats if not seat.computer):
        buttons.append(report_button(table))
    prompt = time_note(table).lstrip() if called else waiting(table)
    return Message(prompt=prompt, rows=[[*buttons, *_look_ups(table)]])


def report_button(table: Table) -> Button[Address]:
    """Return the way to the whole story of the newest post."""
    return Button(
        tr_c("the whole story", "Report"), Address.of(table.id, PostEnding(table.record.reported))
    )


def waiting(table: Table) -> str:
    if table.record.thinking:
        return str(THINKING)
    who = wording.bold_names(table, table.awaited)
    return tr("Waiting for {players}.", players=who) + time_note(table)


def not_your_turn(table: Table) -> Refusal:
    message = joined([phrase("It is not your turn."), waiting(table)], " ")
    return Refusal(Reason.NOT_YOUR_TURN, message)


def time_note(table: Table) -> str:
    """Say what time holds in store for those who are waited for, if anything."""
    if table.record.pause is None:
        return "".join(f" {note}" for note in (*_absences(table), *_deadlines(table)))
    if end := schedule.end_of_pause(table.record):
        return " " + tr("The clocks run again {when} at the latest.", when=wording.when(table, end))
    return " " + tr("The clocks are stopped.")


def _absences(table: Table) -> Iterator[str]:
    for name, seat in zip(wording.names(table), table.seats, strict=True):
        if seat.account.up and (left := accounts.absence_left(table.record, seat.account)):
            when = wording.when(table, table.now.up + left)
            if table.now.up + left + MINUTE > seat.account.away_until:
                # Translators: Discord shows {when} as "in 5 hours", in the reader's language.
                yield tr("{player} is away, and back {when}.", player=name, when=when)
            else:
                yield tr("{player} is away, and out of days off {when}.", player=name, when=when)


def _deadlines(table: Table) -> Iterator[str]:
    """Players whose time is up at different moments are each told their own."""
    record, seats_by_time = table.record, defaultdict(list)
    for number, seat in enumerate(table.seats):
        if deadline := schedule.deadline(record, seat, table.now):
            seats_by_time[wording.when(table, deadline)].append(number)
    for when, seats in seats_by_time.items():
        if len(seats_by_time) > 1:
            who = wording.bold_names(table, seats)
            yield tr("For {players}, time is up {when}.", players=who, when=when)
        elif table.seats[seats[0]].account.fighting:
            # Translators: Discord shows {when} as "in 5 hours".
            yield tr("The computer takes over this round's battles {when}.", when=when)
        elif any(accounts.reserve_left(record, table.seats[seat].account) for seat in seats):
            # Translators: Discord shows {when} as "in 5 hours".
            yield tr("Time is up {when}, reserve included.", when=when)
        else:
            # Translators: Discord shows {when} as "in 5 hours".
            yield tr("Time is up {when}.", when=when)
    timed = sorted(seat for seats in seats_by_time.values() for seat in seats)
    if warned := [seat for seat in timed if is_at_last_miss(table, seat)]:
        who = wording.bold_names(table, warned)
        yield tr("One more miss forfeits the game for {players}.", players=who)


def undo_button(table: Table, seat: Seat) -> Button[Address]:
    return Button(tr("Undo"), Address.of(table.id, AtTicket(table.seats[seat].ticket)))


def panel_message(
    table: Table, seat: Seat, panel: Panel, extras: Sequence[Button[Address]] = ()
) -> Message:
    """Give a panel's widgets their addresses, which hold good for the seat's present ticket."""
    root = Address.of(table.id, OnPanel(seat, table.seats[seat].ticket))
    hinted = table.gives_hints and table.asks(seat)
    hint = [Button(tr("Hint"), Address(table.id, Verb.HINT))] if hinted else []
    look_ups = _look_ups(table) if panel.look_ups or table.tutorial else []
    footer = [*_buttons(root, panel.footer), *extras, *hint, *look_ups]
    rows: list[Row[Address]] = [
        row.under(root) if isinstance(row, Menu) else _buttons(root, row)
        for row in panel.rows
        if row
    ]
    rows += [footer[:ROW_WIDTH], footer[ROW_WIDTH:]]
    shown = [row for row in rows if row][:ROWS]
    lesson = f"\n\n{taught(panel.lesson)}" if table.tutorial and panel.lesson else ""
    return Message(prompt=panel.text + lesson, rows=shown, footnote=panel.footnote)


def taught(lesson: Words) -> str:
    return f"🎓 {lesson}"


def _buttons(root: Address, buttons: Sequence[Button[Path]]) -> list[Button[Address]]:
    return [Button(button.label, root.then(*button.to), button.tone) for button in buttons]


def _look_ups(table: Table) -> list[Button[Address]]:
    return [
        Button(tr("Rules"), Address.of(table.id, FirstRulesPage(table.game.id))),
        Button(tr("Status"), Address(table.id, Verb.STATUS)),
    ]
