"""A sample of what a club stores: settings, a kept pack, a queue, and a league in mid-season."""

from storage import backups
from storage.schema import FILE_NAME
from tests.harness.playing import resign
from tests.harness.server import running_server
from tests.packs.making import EXAMPLES


async def club_database(scratch):
    """Four play a Swiss of wars on generated boards, under a pack. One game has been resigned."""
    async with running_server(scratch) as server:
        olga = server.member("Olga", organiser=True)
        players = {name: server.member(name) for name in "ABCD"}
        await olga.slash("club settings", game="deities", defaults="fog=on")
        await olga.slash("club packs", add=("winter.toml", (EXAMPLES / "siege.toml").read_bytes()))
        await players["A"].slash("club find", game="antares")
        wishes = {"options": "ground=generated", "saved_pack": "The long winter"}
        await olga.slash("league new", name="Winter Cup", game="war", format="swiss", **wishes)
        sign_up = server.last_post()
        for player in players.values():
            await player.press(sign_up, "Sign up")
        await olga.press(sign_up, "Start now")
        await olga.press(olga.panel(), "Yes, start")
        thread = server.threads()[0]
        await resign(players[(await server.table(thread)).seats[0].name], thread)
        backups.copy(scratch / FILE_NAME, scratch / "copy")
    return (scratch / "copy").read_bytes()
