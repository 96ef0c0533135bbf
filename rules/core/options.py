"""The settings that players agree on before a game."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from rules.core.names import look_up

Settings = Mapping[str, str]
"""A value for every option of a game, by the option's id."""


class Value(Struct, frozen=True):
    id: str
    label: str
    meaning: str


class Option(Struct, frozen=True):
    """One setting. Its first value is the default."""

    id: str
    values: tuple[Value, ...]


def settle(
    options: Sequence[Option], typed: Mapping[str, str] | None = None, over: Settings | None = None
) -> dict[str, str]:
    """Lay typed values over earlier settings or the defaults, or raise a `Refusal`."""
    by_id = {option.id: option for option in options}
    settings = {option.id: option.values[0].id for option in options} | dict(over or {})
    for name, value in (typed or {}).items():
        option = look_up(name, by_id, "option")
        values = {value.id: value.id for value in option.values}
        settings[option.id] = look_up(value, values, f"{option.id} value")
    return settings
