"""Every way to open a game, and all that can be done in its lobby."""

from bot.chat import address
from bot.chat.address import Address, Door, Sure, Verb
from bot.chat.door.routes import Challenge, OpenLobby
from bot.chat.hub_routes import AgainstComputer, HubPage, Page
from tests.packs.making import EXAMPLES
from tests.wire.heavy import largest_map


def pack_file(game):
    return "pack.toml", (EXAMPLES / f"{game}.toml").read_bytes()


async def by_commands(bench, history, samples):
    """With house rules, and on the largest map that can be uploaded."""
    host, guest, here = history.regular, bench.member(), bench.channel()
    await host.slash("game new", here, game="deities", pack=pack_file("deities"))
    await host.slash("game map", here, file=("map.txt", largest_map().encode()))
    await host.suggestions("game option", "setting", here)
    await host.slash("game option", here, setting="rounds=15")
    await host.slash("game seats", here, invite=guest.actor)
    await guest.slash("game join", here)
    await host.slash("game computer", here)
    await guest.slash("game leave", here)
    await guest.slash("map", here)
    await guest.slash("map", here, text=True)
    await host.slash("game pack", here, pack=pack_file("deities"))
    await host.slash("game start", here)
    for player in (host, guest):
        await player.slash("side", here, side="good")
    for command in ("turn", "map", "legend", "game status", "game history", "rules"):
        await host.slash(command, here)
    await host.slash("map", here, text=True)
    await host.suggestions("look", "at", here)
    for command in ("game new", "game pack"):
        await host.suggestions(command, "saved_pack", here)
    await host.slash("game new", here, game="siege", saved_pack="Pack0")


async def by_buttons(bench, history, samples):
    (host, *guests), here = bench.members(4), bench.channel()
    await host.follow(here, OpenLobby("deities"))
    table = (await bench.server.table(here)).id
    await guests[0].press(bench.server.last_post(here), "Join")
    for guest in guests[1:]:
        await guest.follow(here, Verb.ENTER, table=table)
    await guests[1].follow(here, Verb.CANCEL, Address(table, Verb.LEAVE, Sure().path))
    options = address.OptionValue("fog", "on"), address.SeatsMenu(), address.SeatsWanted(2)
    removal = address.Removal(guests[2].id), address.SureRemoval(guests[2].id)
    computers = Verb.ADD_COMPUTER, Verb.REMOVE_COMPUTER
    closing = address.DoorTo(Door.CLOSED), Verb.START
    await host.follow(here, *removal, *computers, *options, *closing, table=table)


async def at_once(bench, history, samples):
    (ann, bob), here = bench.members(2), bench.channel()
    await ann.slash("tutorial", here, game="antares")
    await ann.follow(here, address.TutorialInThread("deities"), HubPage(Page.PLAY_NOW))
    await bob.follow(bench.channel(), address.TutorialOf("war"), Challenge("war", (ann.id,)))
    await bob.follow(here, AgainstComputer("campaign", "normal"))
    await bob.slash("club challenge", here, game="antares", player=ann.actor)
    await history.regular.follow(bench.server.channel, HubPage(Page.PLAY_NOW))


SCENES = [by_commands, by_buttons, at_once]
