"""Building the services, each on those that it needs."""

from functools import partial

import discord

from bot.chat.catalogue import catalogue
from bot.chat.club import results, threads
from bot.chat.club.leagues import bulletins
from bot.chat.directory import Directory
from bot.chat.door import expiry, greeting, home
from bot.chat.features.account import privacy
from bot.chat.kit import Kits
from bot.chat.posts.channels import Channels
from bot.chat.posts.sender import ChannelSender
from bot.chat.services import Services
from bot.club.company import Company
from bot.club.errands import Errands
from bot.club.hubs import Hubs
from bot.club.leagues.service import Leagues
from bot.club.packs import PackLibrary
from bot.club.queue import Queue
from bot.club.ratings import Ratings
from bot.club.settings import Clubs, Offering
from bot.club.shares import Shares
from bot.club.talks import Talks
from bot.club.threads import ThreadRecords
from bot.puzzles.library import Library
from bot.puzzles.service import Puzzles
from bot.settings import Limits, Policy
from bot.table.archive import Archive
from bot.table.deadlines.clock import Clock
from bot.table.locks import Locks
from bot.table.outbox import Outbox
from bot.table.people import People
from bot.table.reviews.service import Reviews
from bot.table.service import TableService
from bot.table.thinker import Thinker
from bot.workers.pool import Workers
from bot.workers.reckoner import Reckoner
from bot.workers.renderer import Renderer
from storage.database import Database
from storage.errands import Kind


def wire(
    client: discord.Client,
    database: Database,
    clock: Clock,
    kits: Kits,
    limits: Limits,
    policy: Policy,
    workers: Workers,
) -> Services:
    games = {game_id: kit.game for game_id, kit in kits.items()}
    errands = Errands(database, clock, limits.threads_a_second)
    reckoner = Reckoner(workers)
    tables = TableService(database, games, clock, limits, errands.wake, reckoner.in_thread)
    renderer, archive = Renderer(workers), Archive(database, workers)
    sender = ChannelSender(client, kits, renderer)
    outbox = Outbox(database, tables, archive, sender, clock)
    entries = catalogue(kits).items()
    clubs = Clubs(
        database, {id_: Offering(entry.kit.game, entry.settings) for id_, entry in entries}, clock
    )
    directory, company = Directory(client), Company(database)
    services = Services(
        kits=kits,
        policy=policy,
        tables=tables,
        archive=archive,
        reviews=Reviews(database, archive, workers),
        shares=Shares(database, clock),
        people=People(database, tables, clock),
        thinker=Thinker(tables, outbox, reckoner),
        outbox=outbox,
        sender=sender,
        directory=directory,
        workers=workers,
        renderer=renderer,
        reckoner=reckoner,
        puzzles=Puzzles(database, Library(database, workers, clock)),
        clubs=clubs,
        packs=PackLibrary(database),
        queue=Queue(database, clubs, tables, clock, company, directory.has_left),
        hubs=Hubs(database),
        company=company,
        ratings=Ratings(database, tables, clock),
        leagues=Leagues(database, games, tables, outbox, workers, clock, errands.wake),
        errands=errands,
        threads=ThreadRecords(database),
        talks=Talks(database),
        channels=Channels(client),
        lobby_locks=Locks(),
        person_locks=Locks(),
        game_commands={},
    )
    errands.handlers = {
        Kind.FORGET: partial(privacy.resume, services),
        Kind.CARD: partial(threads.refresh_card, services),
        Kind.QUEUE: services.queue.match,
        Kind.RESULT: partial(results.announce, services),
        Kind.LEAGUE: services.leagues.advance,
        Kind.BULLETIN: partial(bulletins.post, services),
        Kind.THREAD: partial(threads.open_thread, services),
        Kind.GREETING: partial(greeting.greet, services),
        Kind.EXPIRY: partial(expiry.announce, services),
        Kind.HUB: partial(home.renew, services),
        Kind.RERATE: services.ratings.rate_again,
    }
    return services
