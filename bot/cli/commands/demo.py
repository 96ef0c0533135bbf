"""Play in a browser, with no token or account.

The real bot runs against a simulated Discord on this machine. Without --data, nothing is kept
afterwards.
"""

import asyncio
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import AsyncExitStack, ExitStack
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli import arguments
from bot.cli.failure import Failure
from bot.cli.stopping import when_asked_to_stop
from rules.core.text.phrases import listed
from storage.tables.records import Status

_LAST_PORT = 65535


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help="open on its lobby, not on the hub")
    parser.add_argument(
        "--data", type=Path, metavar="DIR", help="keep the game in this folder, and play on from it"
    )
    arguments.add_language(parser)
    parser.add_argument("--port", type=arguments.positive, help="default: any free port")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def execute(options: Namespace) -> None:
    game = None if options.game is None else arguments.game_id(options)
    if find_spec("simcord") is None:
        raise Failure('The demo needs its extra: run `make demo`, or `pip install ".[demo]"`.')
    if (options.port or 0) > _LAST_PORT:
        raise Failure(f"Ports end at {_LAST_PORT}.")
    from simcord import SetupError

    from bot.cli.demo.folder import claimed

    with ExitStack() as stack:
        folder = options.data or stack.enter_context(TemporaryDirectory(prefix="warpost-demo-"))
        folder = Path(folder).expanduser()
        stack.enter_context(claimed(folder))
        try:
            asyncio.run(_serve(folder, game, options))
        except (OSError, SetupError) as error:
            raise Failure(f"The demo cannot start: {error}.") from error


async def _serve(folder: Path, game: str | None, options: Namespace) -> None:
    from bot.cli.demo.internals.page import Page
    from bot.cli.demo.room import SEATS, opened

    stopping = when_asked_to_stop()
    async with AsyncExitStack() as stack:
        room = await stack.enter_async_context(opened(folder))
        if options.language:
            await room.set_language(options.language)
        shown, table = room.channel, await room.resume()
        if table is None and game is None:
            shown = await room.open_home()
        page = Page(room, shown, options.port or 0)
        await stack.enter_async_context(page)
        if table is None and game is not None:
            await room.open_lobby(game)
        print(f"Play at {page.url}")
        if table is not None:
            print(_resumed("lobby" if table.status is Status.LOBBY else "game", folder, game))
        elif options.data:
            print(f"Games are kept in {folder}.")
        print(f"Switch between {listed(SEATS)} there. Ctrl+C stops.", flush=True)
        if not options.no_browser:
            webbrowser.open(page.url)
        await stopping.wait()


def _resumed(what: str, folder: Path, game: str | None) -> str:
    note = f"The {what} in {folder} goes on where it stopped."
    if game is None:
        return note
    return f"{note} No lobby was opened for {game}: use /game abandon first, or another folder."
