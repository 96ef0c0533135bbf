"""The settings that players agree on before a game."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from rules.core.names import look_up
from rules.core.refusal import Reason, Refusal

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
    numbers: tuple[int, int] | None = None
    """The least and the most, if any whole number may be typed besides."""

    def read(self, typed: str) -> str:
        if self.numbers is None:
            return look_up(typed, {value.id: value.id for value in self.values}, f"{self.id} value")
        least, most = self.numbers
        if (number := typed.strip()) not in map(str, range(least, most + 1)):
            message = f"The option {self.id} takes a whole number from {least} to {most}."
            raise Refusal(Reason.UNKNOWN_NAME, message)
        return number

    def label(self, value_id: str) -> str:
        return next((v.label for v in self.values if v.id == value_id), f"{value_id} {self.id}")


def settle(
    options: Sequence[Option], typed: Mapping[str, str] | None = None, over: Settings | None = None
) -> dict[str, str]:
    """Lay typed values over earlier settings or the defaults, or raise a `Refusal`."""
    by_id = {option.id: option for option in options}
    settings = {option.id: option.values[0].id for option in options} | dict(over or {})
    for name, value in (typed or {}).items():
        option = look_up(name, by_id, "option")
        settings[option.id] = option.read(value)
    return settings
