"""Maps that players bring."""

from bot.table.seating import check_creator, with_settings
from bot.table.table import Person, Table, TableReason
from rules.core.game import AnyGame
from rules.core.maps import MAP, Maps
from rules.core.refusal import Refusal
from storage.records import Change


def maps_of(game: AnyGame) -> Maps:
    if game.maps is None:
        raise Refusal(TableReason.OTHER_GAME, f"{game.title} is not played on a map of your own.")
    return game.maps


def set_map(table: Table, person: Person, data: bytes | None) -> Change:
    """Play on the map in a file, or with `None` on a generated one."""
    check_creator(table, person, "change its map")
    maps = maps_of(table.game)
    settings = {name: value for name, value in table.record.settings.items() if name != MAP}
    if data is not None:
        settings[MAP] = maps.read(data)
    return with_settings(table, settings)
