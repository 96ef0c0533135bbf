"""The hub's message: every way to play, and who is waiting for what."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.address import NO_TABLE, Address, OpenGames, Verb
from bot.chat.club import listing, offers
from bot.chat.hub_routes import HubPage, Page
from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.posts import cards
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone, in_rows
from bot.table.changes import terms
from bot.table.table import Table
from render.language.words import tr, tr_n
from rules.core.refusal import Refusal
from storage.club.seekers import Seeker
from storage.damage import Damaged
from storage.tables.records import Status

_MOST_SHOWN, _MOST_TRIED = 4, 40


def first_steps() -> list[Button[Address]]:
    return [
        Button(tr("Play now"), HubPage(Page.PLAY_NOW).address, Tone.LEAD),
        Button(tr("Learn"), Address(NO_TABLE, Verb.TUTORIAL)),
        Button(tr("Today's puzzle"), Address(NO_TABLE, Verb.PUZZLE)),
    ]


def _bare(*, on_a_server: bool) -> Message:
    games = [
        Button(tr("New game"), HubPage(Page.NEW_GAME).address),
        Button(tr("Missions"), Address(NO_TABLE, Verb.MISSIONS)),
    ]
    if on_a_server:
        games.append(Button(tr("Open games"), Address.of(NO_TABLE, OpenGames(0))))
    own = [
        Button(tr("My turns"), HubPage(Page.MY_TURNS).address),
        Button(tr("More"), HubPage(Page.MORE).address),
    ]
    text = tr("Strategy games, a turn at a time. **Play now** gets you into one at once.")
    return Message(prompt=f"## Warpost\n{text}", rows=[first_steps(), games, own])  # unshown


async def for_all(services: Services, guild_id: int, home: int) -> Message:
    """Return the hub for a server's home. It tells nothing of channels that not everybody sees."""
    is_open = partial(services.directory.is_known_in, home)
    seekers = [seeker for seeker in services.queue.waiting(guild_id) if is_open(seeker.channel_id)]
    lobbies = await _lobbies(services, guild_id, lambda table: is_open(_place_of(table)))
    return _with_waiting(services, seekers, lobbies)


async def show(services: Services, reply: Reply) -> None:
    """Show one person the hub, with only those whom they could join."""
    if reply.is_direct:
        await reply.show(_bare(on_a_server=False))
        return
    await reply.hold()
    user_id = reply.person.id

    def suits(table: Table) -> bool:
        return reply.sees(_place_of(table)) and listing.may_join(services, table, user_id)

    seekers = listing.seekers_for(services, reply)
    lobbies = await _lobbies(services, reply.guild_id, suits)
    hub = _with_waiting(services, seekers, lobbies, reader=user_id)
    homeless = services.hubs.home(reply.guild_id) != reply.channel_id and not reply.in_a_thread
    if reply.manages_server and homeless:
        steps, games, own, *waiting = hub.rows
        assert isinstance(own, list)
        hub = replace(hub, rows=[steps, games, [*own, offers.home_button()], *waiting])
    await reply.show(hub)


def _place_of(table: Table) -> int:
    """The bot's own threads are public, so their parents stand for them."""
    return table.record.parent_id or table.record.channel_id


async def _lobbies(
    services: Services, guild_id: int, suits: Callable[[Table], bool]
) -> list[Table]:
    found = []
    for table_id in (await services.tables.listed(guild_id, Status.LOBBY))[:_MOST_TRIED]:
        with suppress(Refusal, Damaged):
            table = await services.tables.by_id(table_id)
            has_room = len(table.seats) < terms.most_seats(table)
            if cards.is_gathering(table) and has_room and not table.record.terms.closed:
                found += [table] if suits(table) else []
    return found


def _with_waiting(
    services: Services, seekers: list[Seeker], lobbies: list[Table], reader: int | None = None
) -> Message:
    hub = _bare(on_a_server=True)
    if not (seekers or lobbies):
        return replace(
            hub, footnote=tr("Nobody is waiting. Under **New game** you can be the first.")
        )
    seekers, lobbies, more = (
        seekers[:_MOST_SHOWN],
        lobbies[: max(0, _MOST_SHOWN - len(seekers))],
        len(seekers) + len(lobbies) - _MOST_SHOWN,
    )
    lines = [hub.prompt, f"### {tr('Waiting to play')}"]
    lines += [f"- {offers.seeker_line(services, seeker)}" for seeker in seekers]
    lines += [
        f"- {wording.bold_names(table, [0])}: {cards.title(table)} · {cards.vacancy(table)}"
        for table in lobbies
    ]
    buttons = [offers.join_seeker(services, s) for s in seekers if s.user_id != reader]
    buttons += [
        offers.join_button(table.names[0], cards.title(table), Address(table.id, Verb.ENTER))
        for table in lobbies
    ]
    note = tr_n("{count} more under **Open games**.", "{count} more under **Open games**.", more)
    return Message(
        prompt="\n".join(lines),
        rows=[*hub.rows, *in_rows(buttons, width=2)],
        footnote=note if more > 0 else "",
    )
