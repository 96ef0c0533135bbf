"""The map of a lobby: the one that its game will have, once all whom it lists are seated."""

from typing import Any, NamedTuple

from bot.table.options import TABLE_OPTIONS
from bot.table.table import Table
from render.language.words import tr
from rules.core.dice import CommittedDice, keyed_number
from rules.core.game import AnyGame
from rules.core.maps import MAP_SEED, MAP_SEEDS
from rules.core.options import Settings
from storage.tables.records import Status


class Preview(NamedTuple):
    """A preview holds no secret, and two that are equal show the same."""

    game: AnyGame
    settings: Settings
    seats: int

    @property
    def names(self) -> list[str]:
        return [tr("Seat {number}", number=number) for number in range(1, self.seats + 1)]

    def view(self) -> Any:
        """Only the ground in it is true, since it is not set up with the game's dice."""
        step = self.game.set_up(self.settings, self.seats, CommittedDice("preview"))
        return self.game.view(step.state, None)


def preview_of(table: Table) -> Preview | None:
    """Return `None` unless the table is a lobby whose map is for all to see."""
    maps, settings = table.game.maps, settings_to_start(table)
    if table.status is not Status.LOBBY or table.record.terms.starts_itself:
        return None
    if maps is None or not maps.applies(settings) or maps.is_hidden(settings):
        return None
    for option in TABLE_OPTIONS:
        del settings[option.id]
    return Preview(table.game, settings, min(table.seats_listed, table.game.seats(settings)[-1]))


def settings_to_start(table: Table) -> dict[str, str]:
    maps, settings = table.game.maps, table.settings
    if maps is None or not maps.applies(settings) or MAP_SEED in settings:
        return settings
    return settings | {MAP_SEED: next_map_seed(table)}


def next_map_seed(table: Table) -> str:
    """Derive a map's seed from the game's, as a roll is, so that it tells nothing of any roll."""
    label = f"map after {table.settings.get(MAP_SEED, 'none')}"  # unshown
    return str(keyed_number(table.record.seed, label) % MAP_SEEDS)
