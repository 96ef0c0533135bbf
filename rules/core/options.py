"""The settings that players agree on before a game."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, phrase
from rules.core.typed.names import exactly, look_up

Settings = Mapping[str, str]
"""A value for every option of a game, by the option's id."""


TUTORIAL = "tutorial"
"""The setting that names the tutorial being played. A game may answer it with a small opening
position, and changes no rule for it."""


class Value(Struct, frozen=True):
    id: str
    label: Words
    meaning: Words


class Option(Struct, frozen=True):
    """One setting. Its first value is the default."""

    id: str
    values: tuple[Value, ...]
    numbers: tuple[int, int] | None = None
    """The least and the most, if any whole number may be typed besides."""
    only_with: tuple[str, str] | None = None
    """Another option and its value, if this one has no effect otherwise."""
    title: Words = ""
    """What its menu is called. Without one, the id has to do."""
    if_absent: str | None = None
    """What a stored game means by lacking this option: the value under which it was played.

    An option needs one if games were stored before it came, or before its default changed.
    """

    @property
    def heading(self) -> Words:
        return self.title or self.id.title()

    def applies(self, settings: Settings) -> bool:
        return self.only_with is None or self.only_with in settings.items()

    def read(self, typed: str) -> str:
        if self.numbers is None:
            return _by_id(typed, {value.id: value.label for value in self.values})
        least, most = self.numbers
        if (number := typed.strip()) not in map(str, range(least, most + 1)):
            message = phrase(
                "The option `{option}` takes a whole number from {least} to {most}.",
                option=self.id,
                least=least,
                most=most,
            )
            raise Refusal(Reason.UNKNOWN_NAME, message)
        return number

    def label(self, value_id: str) -> Words:
        for value in self.values:
            if value.id == value_id:
                return value.label
        return phrase("{option}: {value}", option=self.heading, value=value_id)


class Variant(Struct, frozen=True):
    """Settings that are offered under a name of their own."""

    id: str
    title: Words
    pitch: Words
    settings: Settings
    """The first is the one that makes a game this variant."""

    def is_played(self, settings: Settings) -> bool:
        return next(iter(self.settings.items())) in settings.items()


def _by_id(typed: str, labels: Mapping[str, Words]) -> str:
    """Read an id or its start, or else a whole label."""
    labelled = [id_ for id_, label in labels.items() if exactly(typed, [label])]
    if len(labelled) == 1 and not exactly(typed, labels):
        return labelled[0]
    return look_up(typed, {f"`{id_}`": id_ for id_ in labels})


def find_option(options: Sequence[Option], typed: str) -> Option:
    id_ = _by_id(typed, {option.id: option.heading for option in options})
    return next(option for option in options if option.id == id_)


def settle(
    options: Sequence[Option], typed: Mapping[str, str] | None = None, over: Settings | None = None
) -> dict[str, str]:
    """Lay typed values over earlier settings or the defaults, or raise a `Refusal`."""
    settings = {option.id: option.values[0].id for option in options} | dict(over or {})
    for name, value in (typed or {}).items():
        option = find_option(options, name)
        settings[option.id] = option.read(value)
    return settings


def as_stored(options: Sequence[Option], stored: Settings) -> dict[str, str]:
    """Complete a stored game's settings, which may be older than some of the options."""
    return {o.id: o.if_absent or o.values[0].id for o in options} | dict(stored)
