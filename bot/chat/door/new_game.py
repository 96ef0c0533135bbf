"""**New game**: which game, and then against whom."""

from collections.abc import Sequence
from functools import partial
from random import randrange

from bot.chat.address import NO_TABLE, Address, EnterQueue, FirstRulesPage, TutorialOf
from bot.chat.catalogue import catalogue
from bot.chat.club import finding
from bot.chat.door.routes import Challenge, OpenLobby
from bot.chat.features.lobby import opening
from bot.chat.features.play import panels
from bot.chat.hub_routes import AgainstComputer, HubPage, Page, WaysToPlay
from bot.chat.messages.reply import Reply
from bot.chat.routes import unknown_button
from bot.chat.services import Services
from bot.chat.widgets import Button, Menu, Message, Row, Tone, in_rows
from bot.club.settings import Offering
from bot.table.changes import seating
from bot.table.deadlines import pace
from bot.table.options import LEVEL
from render.language.words import tr
from rules.core.game import LEVELS
from storage.tables.seats import SeatRecord, Terms


def _offering(services: Services, reply: Reply, id_: str) -> Offering:
    if not services.clubs.offers(id_):
        raise unknown_button()
    return services.clubs.offering(reply.guild_id, id_)


def games(services: Services, reply: Reply) -> Message:
    kinds = {id_: _offering(services, reply, id_).variant for id_ in catalogue(services.kits)}
    lines = [f"**{kind.title}**: {kind.pitch}" for kind in kinds.values()]
    buttons = [
        Button(str(kind.title), WaysToPlay(id_).address, Tone.LEAD) for id_, kind in kinds.items()
    ]
    back = Button(tr("Back"), HubPage(Page.HUB).address)
    text = "\n".join([f"### {tr('New game')}", *lines])
    return Message(prompt=text, rows=in_rows([*buttons, back]))


def ways_to_play(services: Services, reply: Reply, id_: str) -> Message:
    offering = _offering(services, reply, id_)
    game, kind = offering.game, offering.variant
    rows: list[Row[Address]] = [
        [
            Button(str(LEVEL.label(level)), AgainstComputer(id_, level).address, Tone.COMMIT)
            for level in LEVELS
        ]
    ]
    lobby = Button(tr("Open a lobby"), OpenLobby(id_).address)
    note = tr("A lobby lets you choose the options and the seats.")
    if reply.is_direct:
        rows.append([lobby])
    else:
        queue = Button(tr("Find an opponent"), Address.of(NO_TABLE, EnterQueue(id_)), Tone.LEAD)
        most = game.seats(offering.settings)[-1] - 1
        friends = Menu(tr("Challenge a friend…"), Challenge(id_).address, (), most, of_people=True)
        rows += [[queue, lobby], friends]
    aids = [Button(tr("Back"), HubPage(Page.NEW_GAME).address)]
    if id_ in services.kits[game.id].controls.tutorials:
        aids.append(Button(tr("Tutorial"), Address.of(NO_TABLE, TutorialOf(id_))))
    aids.append(Button(tr("Rules"), Address.of(NO_TABLE, FirstRulesPage(game.id))))
    return Message(prompt=f"### {kind.title}\n{kind.pitch}", rows=[*rows, aids], footnote=note)


def against_computer(
    services: Services, reply: Reply, id_: str, level: str | None = None
) -> opening.NewTable:
    """Return the server's usual game, without the deadline that only other people would need."""
    game, usual = _offering(services, reply, id_)
    if (level := level or usual[LEVEL.id]) not in LEVELS:
        raise unknown_button()
    computers: list[SeatRecord] = []
    first = randrange(len(game.rivals) or 1)
    while 1 + len(computers) < game.seats(usual)[0]:
        computers.append(seating.computer_beside(computers, game, level, first))
    settings = {**usual, LEVEL.id: level, "time": pace.OFF}
    return opening.NewTable(game, settings, Terms(starts_itself=True), computers)


async def start(services: Services, reply: Reply, route: AgainstComputer) -> None:
    """The simplest game opens on its panel. The others need the posts, so they point at those."""
    wanted = against_computer(services, reply, route.game, route.level)
    if route.game == services.simplest.game.id:
        wanted = wanted._replace(greet=partial(panels.take_seat, services, reply))
    await _open_once(services, reply, wanted)


async def open_lobby(services: Services, reply: Reply, id_: str) -> None:
    terms = Terms(role=opening.role_to_call(services, reply))
    await _open_once(services, reply, opening.NewTable(*_offering(services, reply, id_), terms))


async def _open_once(services: Services, reply: Reply, wanted: opening.NewTable) -> None:
    """The second press of a double click finds the first still at work, and does nothing."""
    lock = services.person_locks[reply.person.id]
    if lock.locked():
        await reply.hold()
        return
    async with lock:
        await opening.open_table(services, reply, wanted)


async def challenge(services: Services, reply: Reply, id_: str, users: Sequence[int]) -> None:
    _offering(services, reply, id_)
    await reply.hold()
    named = [await services.directory.somebody(reply.guild_id, user) for user in users]
    await finding.challenge(services, reply, id_, named, "", rated=None, thread=None)
