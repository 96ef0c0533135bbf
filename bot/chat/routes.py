"""Typed paths. A button holds a path of steps, and a route says what those steps mean.

Posted buttons live for ever, so a route's `form` is a stored format: add routes, and change none.
"""

import re
from collections.abc import Callable
from enum import Enum, StrEnum, auto
from functools import cache
from types import UnionType
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar, cast, get_args, get_origin

from msgspec import Struct
from msgspec.structs import asdict, fields

from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase

Path = tuple[str, ...]
"""Steps hold no colon and no hash."""

_FIELD = re.compile(r"(\{\w+\}|:?\*\w+)")
_PLAIN = (int, str)


class RouteReason(Enum):
    UNKNOWN = auto()


class Route(Struct):
    """A field is an `int`, a `StrEnum`, a `str`, another route, or one of those or `None`.

    `Annotated[str, pattern]` narrows a text to a regular expression.
    """

    form: ClassVar[str]
    """The steps, with colons between them and each field in braces, as in "army:{army}".

    It may end with `*name`, for a tuple that takes a step for each of its items.
    """

    @property
    def path(self) -> Path:
        fixed, _, rest = self.form.partition("*")
        values = asdict(self)
        last = values.pop(rest, ())
        for name, value in values.items():
            if type(value) not in _PLAIN:
                values[name] = _text(value)
        return tuple(filter(None, [*fixed.format_map(values).split(":"), *map(_text, last)]))

    @classmethod
    def find(cls, path: Path) -> Self | None:
        if (match := _pattern(cls).fullmatch(":".join(("", *path)))) is None:
            return None
        return cls(**{name: read(match[name]) for name, read in _readers(cls).items()})

    @classmethod
    def read(cls, path: Path) -> Self:
        if (route := cls.find(path)) is None:
            raise unknown_button()
        return route


R = TypeVar("R", bound=Route)


class Router(Generic[R]):
    """A union of routes. A path is read as the first of them that it fits."""

    def __init__(self, union: UnionType) -> None:
        self.members: tuple[type[R], ...] = get_args(union)

    def read(self, path: Path) -> R:
        for member in self.members:
            if (route := member.find(path)) is not None:
                return route
        raise unknown_button()


class Root(Route):
    """A seat's first panel, which may depend on what the seat has just done."""

    form = ""


class Home(Route):
    """Back to the panel of whatever the seat is being asked."""

    form = "home"


class Finish(Route):
    """Leave a battle to the computer. On a public panel, whoever is not up may follow this too."""

    form = "finish"


def unknown_button() -> Refusal:
    return Refusal(RouteReason.UNKNOWN, phrase("I do not know that button, so it did nothing."))


def _text(value: object) -> str:
    if isinstance(value, Route):
        return ":".join(value.path)
    return "" if value is None else str(value)


@cache
def _types(route: type[Route]) -> dict[str, Any]:
    return {field.name: field.type for field in fields(route)}


@cache
def _pattern(route: type[Route]) -> re.Pattern[str]:
    """Match a path that has a colon before each of its steps."""
    types, parts = _types(route), []
    for part in _FIELD.split(f":{route.form}" if route.form else ""):
        if _FIELD.fullmatch(part):
            name = part.strip(":*{}")
            parts.append(f"(?P<{name}>{_shape(types[name])})")
        else:
            parts.append(re.escape(part))
    return re.compile("".join(parts))


def _shape(annotation: Any) -> str:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return str(arguments[1])
    if origin is tuple:
        return f"(?::(?:{_shape(arguments[0])}))*"
    if origin is UnionType:
        return f"(?:{_shape(arguments[0])})?"
    if issubclass(annotation, Route):
        return re.sub(r"\?P<\w+>", "?:", _pattern(annotation).pattern.removeprefix(":"))
    if issubclass(annotation, StrEnum):
        return "|".join(map(re.escape, annotation))
    return r"-?[0-9]{1,20}" if annotation is int else r"[^:.]+"


@cache
def _readers(route: type[Route]) -> dict[str, Callable[[str], Any]]:
    return {name: _reader(annotation) for name, annotation in _types(route).items()}


def _reader(annotation: Any) -> Callable[[str], Any]:
    if (origin := get_origin(annotation)) is not None:
        read = _reader(get_args(annotation)[0])
        if origin is tuple:
            return lambda text: tuple(map(read, text.split(":")[1:]))
        return lambda text: read(text) if text else None
    if issubclass(annotation, Route):
        return lambda text: annotation.read(tuple(text.split(":")))
    return cast(Callable[[str], Any], annotation)
