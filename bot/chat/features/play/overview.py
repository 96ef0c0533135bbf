"""Looking at a game: its status, its map and the legend."""

from functools import partial

from bot.chat.address import Address, SeatToComputer, TextFrom, Verb
from bot.chat.features.lobby import lobby_map
from bot.chat.features.play import clocks, following
from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.posts import missions, prompts, questions, round_time, turn_post
from bot.chat.posts.lobby_message import lobby_message, settings_line
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Button, Message, Offer, Row, Tone, menu_of
from bot.club.leagues.names import title_of
from bot.table.changes import succession
from bot.table.table import Table
from render.language.words import tr, tr_c
from storage.tables.records import Status

_MESSAGES_A_CLICK = 4


async def status(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    if not table.started:
        await reply.tell(lobby_message(table))
        return
    running, seat = table.status is Status.RUNNING, table.find_seat(reply.person.id)
    lines = [f"## {table.variant.title}", settings_line(table)]
    lines += missions.opening(table) if running else missions.closing(table)
    if table.record.league_id is not None:
        season = services.leagues.by_id(table.record.league_id).season
        name = title_of(season)
        lines.append(
            tr("A game of the league {league}: see `/league table`.", league=wording.bold(name))
        )
        lines += round_time.status(season, table)
    lines += [_seat_line(table, number) for number in range(len(table.seats))]
    lines += ["", prompts.waiting(table) if running else turn_post.result(table)]
    looks = [
        Button(tr("Map"), Address(table.id, Verb.MAP)),
        *_aids(table),
        Button(tr("History"), Address(table.id, Verb.HISTORY)),
        Button(tr("Luck"), Address(table.id, Verb.LUCK)),
    ]
    rows: list[Row[Address]] = [looks] if running else [looks, turn_post.afterwards(table)]
    if running and seat is not None and seat in table.in_play:
        turn = Button(tr("Take turn"), Address(table.id, Verb.TURN), Tone.LEAD)
        first = (
            [turn, prompts.undo_button(table, seat)] if table.record.terms.take_backs else [turn]
        )
        if not (table.in_league or table.record.is_direct):
            first.append(Button(tr("Deadline"), Address(table.id, Verb.DEADLINE)))
        rows = [[*first, *clocks.buttons(table, seat)], looks, *_motions(table, seat)]
    elif running and seat is None:
        as_moderator = clocks.buttons(table, None) if reply.person.moderator else []
        rows.append([following.button(services, table, reply.person.id), *as_moderator])
    for proposal in table.record.proposals[-1:]:
        lines.append(questions.proposed(table, proposal))
        rows.append([b for b in questions.answers(table, proposal) if b.tone is not Tone.DANGER])
    await reply.tell(Message(prompt="\n".join([*lines, turn_post.dice_proof(table)]), rows=rows))


def _seat_line(table: Table, number: int) -> str:
    name = wording.names(table)[number]
    if table.status is Status.RUNNING and number not in table.in_play:
        name = tr("{player} (out)", player=name)
    elif table.status is Status.RUNNING and table.seats[number].held:
        name = tr("{player} (the computer is standing in)", player=name)
    elif table.status is Status.RUNNING and table.seats[number].user_id is not None:
        name = " · ".join([name, *clocks.time_left(table, number)])
    return f"{number + 1}. {name}"


def _motions(table: Table, seat: int) -> list[Row[Address]]:
    label, verb = (
        (tr_c("clocks", "Pause"), Verb.PAUSE)
        if table.record.pause is None
        else (tr_c("clocks", "Resume"), Verb.RESUME)
    )
    leaving = {
        tr("Hand over"): Verb.HAND_OVER,
        tr_c("a game", "Resign"): Verb.RESIGN,
        tr_c("a game", "Abandon"): Verb.ABANDON,
    }
    buttons = [
        Button(label, Address(table.id, verb)),
        Button(tr("Offer a draw"), Address(table.id, Verb.DRAW)),
        *(Button(label, Address(table.id, verb), Tone.DANGER) for label, verb in leaving.items()),
    ]
    if table.in_league:
        barred = [Verb.HAND_OVER] if table.record.terms.pauses else [Verb.HAND_OVER, Verb.PAUSE]
        return [[button for button in buttons if button.to.verb not in barred]]
    vanished = [
        Offer(
            f"{other + 1}. {table.names[other]}",
            SeatToComputer(other),
            tr("The computer takes the seat"),
        )
        for other in table.in_play
        if other != seat and succession.has_vanished(table, other)
    ]
    menu = menu_of(tr("Vote to replace a vanished player…"), vanished).under(
        Address(table.id, Verb.REPLACE)
    )
    return [buttons, menu] if vanished else [buttons]


async def map_picture(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """Show the position as this person may see it."""
    if table.status is Status.LOBBY:
        await lobby_map.tell_picture(services, reply, table)
        return
    view = table.view(table.find_seat(reply.person.id))
    await reply.hold()
    draw, names = services.kit(table).artist.draw, table.names
    picture = await services.renderer.on_request(partial(draw, view, (), names))
    await reply.tell(Message(pictures=[picture], rows=[_aids(table)]))


def _aids(table: Table) -> list[Button[Address]]:
    aids = {tr("As text"): Verb.MAP_TEXT, tr("Legend"): Verb.LEGEND}
    return [Button(label, Address(table.id, verb)) for label, verb in aids.items()]


async def legend(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """Explain the kind of picture that this person now sees."""
    view = table.view(table.find_seat(reply.person.id))
    await reply.hold()
    picture = await services.renderer.on_request(partial(services.kit(table).artist.legend, view))
    await reply.tell(Message(pictures=[picture]))


async def map_text(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """A large map takes many messages, which come a few at a time."""
    if table.status is Status.LOBBY:
        await lobby_map.tell_text(services, reply, table)
        return
    view = table.view(table.find_seat(reply.person.id))
    await reply.hold()
    lines = services.kit(table).artist.describe(view, wording.names(table))
    pages = wording.in_pages(lines, CONTENT_LENGTH)
    first = min(TextFrom.read(steps).page, len(pages) - 1) if steps else 0
    following = first + _MESSAGES_A_CLICK
    *earlier, last = pages[first:following]
    for page in earlier:
        await reply.tell(Message(page))
    more = Button(tr("Read on"), Address.of(table.id, TextFrom(following)), Tone.LEAD)
    await reply.tell(Message(last, rows=[[more]] if following < len(pages) else []))
