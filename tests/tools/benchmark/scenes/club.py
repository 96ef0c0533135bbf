"""The queue, the club's settings, and keeping strangers in order."""

from bot.chat.address import Address, EnterQueue, Sure, Verb
from bot.chat.club.conduct import routes as conduct
from bot.chat.club.routes import JoinSeeker, LeaveQueue
from bot.chat.hub_routes import HubPage, Page
from tests.tools.benchmark.scenes.lobbies import pack_file


async def the_queue(bench, history, samples):
    (ann, bob, cy), here = bench.members(3), bench.server.channel
    await ann.suggestions("club find", "pace", here)
    await ann.slash("club find", game="siege", pace="3 hours")
    await ann.slash("club leave")
    await ann.follow(here, EnterQueue("antares"), LeaveQueue("antares", (Sure(),)))
    await ann.slash("club find", game="war", pace="2 hours")
    [entry] = bench.services.queue.of_user(ann.id)
    await bob.follow(here, JoinSeeker(entry.id))
    await cy.slash("club find", game="siege")


async def settings(bench, history, samples):
    organiser, here = bench.organiser, bench.channel()
    await organiser.follow(here, HubPage(Page.MAKE_HOME))
    role = bench.server.guild.create_role("players", mentionable=True)
    await organiser.slash("club settings", role=role, defaults="time=2 days")
    await history.regular.slash("game new", here, game="war")
    await organiser.slash("club settings", reset="home")
    await organiser.slash("club packs", add=pack_file("deities"), name="Ours")
    for option in ("show", "remove"):
        await organiser.suggestions("club packs", option, here)
        await organiser.slash("club packs", **{option: "Ours"})
    await organiser.slash("club packs", standard="deities")
    await organiser.slash("club packs")


async def blocks_and_bars(bench, history, samples):
    regular, moderator, here = history.regular, bench.organiser, bench.server.channel
    pest = bench.rng.choice(history.members[: history.size.entrants])
    await regular.slash("club block", player=pest.actor)
    blocks = conduct.LiftBlock(pest.id), conduct.BlockPicked((pest.id,)), conduct.BlocksFrom(20)
    await regular.follow(here, *blocks)
    await moderator.slash("club bar")
    await moderator.follow(
        here, conduct.SurelyBar(pest.id), conduct.BarsFrom(20), conduct.LiftBar(pest.id)
    )


async def strikes(bench, history, samples):
    """The server's very first game is struck, and then all of its keenest member's."""
    moderator, thread = bench.organiser, history.first_thread
    await moderator.slash("club strike", thread)
    await moderator.follow(thread, Address(1, Verb.STRIKE, Sure().path))
    await moderator.slash("club strike", player=history.regular.actor)
    await moderator.follow(thread, conduct.SurelyStrikeAll(history.regular.id))


SCENES = [the_queue, settings, blocks_and_bars, strikes]
