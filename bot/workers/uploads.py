"""Having people's files read, in a worker and after all the work that a move waits for.

Every pack and map that comes with a command, and every kept pack, is read here, a file to a job. A
`Refusal` crosses from the worker with its reason and its message.
"""

from collections.abc import Mapping
from functools import partial

from bot.workers.pool import Work, Workers
from rules.core.game import AnyGame, packs_of
from rules.core.maps import Maps
from rules.core.packs.parsing import parsed, parsed_as_kept
from rules.core.packs.reading import game_of
from rules.core.typed.names import look_up


async def read_map(workers: Workers, maps: Maps, data: bytes) -> str:
    return await workers.run(Work.UPLOAD, partial(maps.read, data))


async def read_pack(workers: Workers, game: AnyGame, data: bytes) -> str:
    return await workers.run(Work.UPLOAD, partial(_pack, game, data))


async def read_kept_pack(workers: Workers, game: AnyGame, file: bytes, name: str) -> str:
    return await workers.run(Work.UPLOAD, partial(_kept_pack, game, file, name))


async def read_pack_for_any(
    workers: Workers, games: Mapping[str, AnyGame], data: bytes, name: str
) -> tuple[str, str]:
    """Return the id of the game that a pack says it is for, and the pack."""
    return await workers.run(Work.UPLOAD, partial(_pack_for_any, games, data, name))


def _pack(game: AnyGame, data: bytes) -> str:
    return packs_of(game).read(data)


def _kept_pack(game: AnyGame, file: bytes, name: str) -> str:
    return packs_of(game).stored(parsed_as_kept(file), name)


def _pack_for_any(games: Mapping[str, AnyGame], data: bytes, name: str) -> tuple[str, str]:
    given = parsed(data)
    game = look_up(game_of(given), games)
    return game.id, packs_of(game).stored(given, name)
