"""The message of a lobby: its seats, its options and its buttons."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.address import Address, OptionValue, SeatsMenu, Verb
from bot.chat.messages import wording
from bot.chat.posts import house_rules
from bot.chat.routes import Route
from bot.chat.widgets import ROWS, Button, Message, Offer, Row, Tone, menu_of
from bot.table.changes.terms import awaited_guests, called_guests, is_early, most_seats
from bot.table.options import all_options, summary
from bot.table.table import Table
from render.language.current import speaking
from render.language.words import tr, tr_c, tr_n
from rules.core.maps import MAP
from rules.core.options import Option
from rules.core.packs.changes import TOPIC
from rules.core.ruleset import PACK
from rules.core.text.phrases import source_text
from storage.tables.records import Status

_ROOM_FOR_HOUSE_RULES = 1200
_AMONG_PEOPLE = ("time", "rated")


def lobby_message(table: Table) -> Message:
    if table.status is not Status.LOBBY:
        return Message(prompt=_closed(table), footnote=settings_line(table))
    allowed, terms = table.game.seats(table.settings), table.record.terms
    names = _line_up(table)
    roles = table.game.roles(table.settings, len(names)) if len(names) in allowed else ()
    seats = [
        f"{n + 1}. {name}" + (f" ({roles[n]})" if roles else "") for n, name in enumerate(names)
    ]
    lines = [f"## {table.variant.title}", str(table.variant.pitch), "", *_house_rules(table)]
    lines += [*seats, "", _next_step(table)]
    ready = len(table.seats) >= allowed[0] and not is_early(table)
    buttons = [
        Button(
            tr_c("a lobby", "Join"),
            Address(table.id, Verb.JOIN),
            Tone.PLAIN if ready else Tone.LEAD,
        ),
        Button(tr("Add computer"), Address(table.id, Verb.ADD_COMPUTER)),
        Button(tr_c("a game", "Start"), Address(table.id, Verb.START), Tone.COMMIT),
        Button(tr_c("a lobby", "Leave"), Address(table.id, Verb.LEAVE), Tone.DANGER),
    ]
    if any(seat.computer for seat in table.seats):
        buttons.insert(3, Button(tr("Remove computer"), Address(table.id, Verb.REMOVE_COMPUTER)))
    elif len(table.seats) == 1 and not terms.invited:
        buttons.insert(3, Button(tr("Tutorial"), Address(table.id, Verb.TUTORIAL)))
    if table.record.is_direct:
        buttons = [button for button in buttons if button.to.verb is not Verb.JOIN]
    rows = [*_option_menus(table), buttons]
    return Message(prompt="\n".join(lines), rows=rows, footnote=settings_line(table))


def _line_up(table: Table) -> list[str]:
    """List the seats as they will be at the start: whoever joins sits before the computers."""
    names, people = wording.names(table), sum(not seat.computer for seat in table.seats)
    guests = awaited_guests(table) if people < most_seats(table) else []
    to_come = [tr("{guest} is invited", guest=wording.pings([user])) for user in guests]
    to_come += [f"*{tr_c('a seat', 'open')}*"] * (table.seats_listed - len(names) - len(to_come))
    return [*names[:people], *to_come, *names[people:]]


def posted_lobby(table: Table) -> Message:
    """Return the lobby as its channel sees it. Whoever it has called still finds the mention.

    In a thread of the bot's the role's mention stays idle, or it would add all of the role there.
    """
    role = table.record.terms.role if table.record.parent_id is None else None
    guests = awaited_guests(table) if table.status is Status.LOBBY else []
    with speaking(table.language):
        calls = [role_call(table)] if table.record.terms.role else []
        if guests:
            who, host = wording.pings(guests), wording.bold_names(table, [0])
            calls.append(tr("{guests}: {host} invites you to a game.", guests=who, host=host))
        notify = called_guests(table) if guests else []
        return replace(lobby_message(table), content=" ".join(calls), notify=notify, role=role)


def first_showing(table: Table, role: int | None = None) -> Message:
    """Return a new lobby's message, which notifies those who are invited, and this role."""
    return replace(posted_lobby(table), role=role)


def role_call(table: Table) -> str:
    role = f"<@&{table.record.terms.role}>"
    if table.status is Status.LOBBY:
        return tr("{role}, a new lobby.", role=role)
    return "-# " + tr("{role} was called to this lobby, which has closed.", role=role)


def _house_rules(table: Table) -> list[str]:
    if PACK not in table.settings:
        return []
    lines = wording.within(house_rules.lines(table.game, table.settings), _ROOM_FOR_HOUSE_RULES)
    note = tr("`/rules topic:{topic}` has them all.", topic=source_text(TOPIC))
    note = note if table.in_league else f"{tr('Not rated.')} {note}"
    return [house_rules.heading(table.settings), *lines, f"-# {note}", ""]


def _next_step(table: Table) -> str:
    seated, fewest = len(table.seats), table.game.seats(table.settings)[0]
    if table.record.is_direct:
        return tr("Press **Add computer**.") if seated < fewest else tr("Press **Start**.")
    if table.record.terms.closed and awaited_guests(table) and is_early(table):
        return tr(
            "For invited players only: **Join**, or **Leave** to say no. Then press **Start**."
        )
    if table.record.terms.closed and seated < most_seats(table):
        return tr("Closed to others. **Seats**, under **More options**, opens it again.")
    if seated < fewest and not table.record.terms.players:
        return tr("Have a friend **Join**, or **Add computer**. Then press **Start**.")
    if is_early(table):
        wanted = tr_n(
            "Waiting for {count} more to **Join**.",
            "Waiting for {count} more to **Join**.",
            most_seats(table) - seated,
        )
        sooner = tr("{player} can **Start** sooner.", player=wording.bold_names(table, [0]))
        return f"{wanted} {sooner}" if seated >= fewest else wanted
    if seated < most_seats(table):
        return tr_n(
            "Up to {count} can play. Press **Start** once everybody is in.",
            "Up to {count} can play. Press **Start** once everybody is in.",
            most_seats(table),
        )
    return tr("Everybody is here. Press **Start**.")


def settings_line(table: Table) -> str:
    settings = table.settings
    labels = summary(table.game, settings)
    if table.tutorial:
        labels.insert(0, tr("Tutorial"))
    own_map = MAP in settings and table.game.maps and table.game.maps.applies(settings)
    return " · ".join([*labels, tr("Own map")] if own_map else labels)


def _closed(table: Table) -> str:
    if not table.started:
        return tr(
            "**Game over**: this {game} lobby was closed before the start.",
            game=table.variant.title,
        )
    players = wording.bold_names(table, range(len(table.seats)))
    return f"**{table.variant.title}**: {players}"


def _option_menus(table: Table) -> Sequence[Row[Address]]:
    """The first options have a menu each, and the others share the last one."""
    address, settings = Address(table.id, Verb.OPTION), table.settings
    direct = table.record.is_direct

    def choices(option: Option) -> list[Offer[Route]]:
        return [
            Offer(
                str(v.label),
                OptionValue(option.id, v.id),
                str(v.meaning),
                settings.get(option.id) == v.id,
            )
            for v in option.values
        ]

    options = [option for option in all_options(table.game) if option.applies(settings)]
    options = [option for option in options if not (direct and option.id in _AMONG_PEOPLE)]
    alone, others = options[: ROWS - 2], options[ROWS - 2 :]
    menus = [menu_of(str(option.heading), choices(option)) for option in alone]
    seats: Offer[Route] = Offer(tr("Seats…"), SeatsMenu(), tr("How many play, and who may join"))
    more = [choice for option in others for choice in choices(option) if not choice.picked]
    if more := more if direct else [seats, *more]:
        menus.append(menu_of(tr("More options…"), more))
    return [menu.under(address) for menu in menus]
