"""The services that every command and click can call on."""

from typing import NamedTuple

from bot.chat.directory import Directory
from bot.chat.kit import Kit, Kits
from bot.chat.messages.reply import Reply
from bot.chat.posts.channels import Channels
from bot.chat.posts.sender import ChannelSender
from bot.chat.posts.troubles import remedy
from bot.chat.widgets import Message
from bot.club.company import Company
from bot.club.errands import Errands
from bot.club.hubs import Hubs
from bot.club.leagues.service import Leagues
from bot.club.packs import PackLibrary
from bot.club.queue import Queue
from bot.club.ratings import Ratings
from bot.club.settings import Clubs
from bot.club.shares import Shares
from bot.club.talks import Talks
from bot.club.threads import ThreadRecords
from bot.puzzles.service import Puzzles
from bot.settings import Policy
from bot.table.archive import Archive
from bot.table.locks import Locks
from bot.table.outbox import Outbox, Trouble
from bot.table.people import People
from bot.table.reviews.service import Reviews
from bot.table.service import Changed, TableService
from bot.table.table import Table
from bot.table.thinker import Thinker
from bot.workers.pool import Workers
from bot.workers.reckoner import Reckoner
from bot.workers.renderer import Renderer
from render.language.words import tr


class Services(NamedTuple):
    kits: Kits
    policy: Policy
    tables: TableService
    archive: Archive
    reviews: Reviews
    shares: Shares
    people: People
    thinker: Thinker
    outbox: Outbox
    sender: ChannelSender
    directory: Directory
    workers: Workers
    renderer: Renderer
    reckoner: Reckoner
    puzzles: Puzzles
    clubs: Clubs
    packs: PackLibrary
    queue: Queue
    hubs: Hubs
    company: Company
    ratings: Ratings
    leagues: Leagues
    errands: Errands
    threads: ThreadRecords
    talks: Talks
    channels: Channels
    lobby_locks: Locks
    """By channel. Held from a change to a lobby until its message shows it, to keep their order."""
    person_locks: Locks
    """By user. Held while one press finds somebody a game, so that a second finds the same."""
    game_commands: dict[str, list[str]]
    """The names of each game's own slash commands, by its id. Making the commands fills it."""

    @property
    def simplest(self) -> Kit:
        """The first game, which **Play now** starts, and which can be played on its panel alone."""
        return next(iter(self.kits.values()))

    def kit(self, table: Table) -> Kit:
        return self.kits[table.game.id]

    async def publish(self, reply: Reply, changed: Changed) -> None:
        """Let the computer answer a change, send the owed posts, and say so if they must wait."""
        changed = await self.thinker.catch_up(changed)
        trouble = await self.outbox.deliver(changed.table.id, recount=changed.recounts)
        await tell_of_delay(reply, trouble)

    async def confirm(self, reply: Reply, changed: Changed, message: Message) -> None:
        """Answer whoever made a change, and publish it even if that answer fails."""
        try:
            await reply.show(message)
        finally:
            await self.publish(reply, changed)


async def tell_of_delay(reply: Reply, trouble: Trouble | None) -> None:
    if trouble is Trouble.GONE:
        await reply.tell(
            Message(
                tr("Discord says that this channel no longer exists, so its game is abandoned.")
            )
        )
    elif trouble is not None:
        advice = remedy(trouble, in_a_thread=reply.in_a_thread, direct=reply.is_direct)
        text = tr(
            "The game is saved, but its post could not be sent. {remedy} The clocks stand until "
            "then, and `/turn` and `/map` still work.",
            remedy=advice,
        )
        await reply.tell(Message(text))
