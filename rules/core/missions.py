"""Missions: designed games against the computer. Each is a data file, and changes no rule.

The file is in its game's `data/missions`. It holds options, a map, a pack, rivals, each side's
opening and two goals, and `rules/<game>/missions.py` says what a goal can count. Its table is an
ordinary one, with the map, the pack and the mission's id in its settings.

The tests replay a line that wins each mission with three stars. After changing a mission or its
rules, run `make missions ARGS=--record`.
"""

from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any, NamedTuple

from msgspec import Struct, convert, toml

from rules.core.shipped import shipped
from rules.core.text.phrases import Labelled, Words, named, phrase, phrase_c, phrase_n

MISSION = "mission"
"""The setting that names the mission being played. No game's rules read it."""
HERO = 0
"""The person's seat."""
MOST_STARS = 3


class Grade(Labelled):
    GENTLE = "gentle", phrase_c("a mission", "Gentle")
    FAIR = "fair", phrase_c("a mission", "Fair")
    HARD = "hard", phrase_c("a mission", "Hard")
    VERY_HARD = "very-hard", phrase_c("a mission", "Very hard")


class Measure(NamedTuple):
    """Something that is counted when a game is over."""

    of: Callable[[Any, int], int]
    """Given the last state and a seat."""
    words: Callable[[int], Words]
    """States the goal of that number."""
    at_most: bool = False


class Goal(NamedTuple):
    measure: Measure
    number: int

    @property
    def words(self) -> Words:
        return self.measure.words(self.number)

    def is_met(self, state: Any) -> bool:
        count = self.measure.of(state, HERO)
        return count <= self.number if self.measure.at_most else count >= self.number


class Rival(Struct, frozen=True, forbid_unknown_fields=True):
    level: str
    opening: str | None = None
    """Which of the game's openings it is given, such as an army."""
    tag: str | None = None
    """Which of the game's named computers it is."""


class Design(Struct, frozen=True, forbid_unknown_fields=True):
    """What a mission's file holds."""

    number: int
    """Its place among the missions of all games."""
    title: str
    story: str
    idea: str
    grade: Grade
    minutes: int
    rivals: tuple[Rival, ...]
    goals: dict[str, int]
    """By the game's name for a measure. Each is worth a star beside that for the win."""
    opening: str | None = None
    options: dict[str, str] = {}
    map: str | None = None
    pack: dict[str, Any] = {}


class Mission(NamedTuple):
    id: str
    """Its file's name, which is stored with games and stars, and so never changes."""
    design: Design
    goals: tuple[Goal, ...]

    @property
    def title(self) -> Words:
        return named(self.design.title)

    @property
    def story(self) -> Words:
        return named(self.design.story)

    @property
    def idea(self) -> Words:
        return named(self.design.idea)


def read_missions(package: str, measures: Mapping[str, Measure]) -> dict[str, Mission]:
    """Return the missions in a game's `data/missions` folder by their ids, in order."""
    missions = []
    for file in shipped(files(package).joinpath("data", "missions"), ".toml"):
        design = convert(toml.decode(file.read_bytes()), Design)
        goals = (Goal(measures[name], number) for name, number in design.goals.items())
        missions.append(Mission(file.name.removesuffix(".toml"), design, tuple(goals)))
    return {m.id: m for m in sorted(missions, key=lambda mission: mission.design.number)}


def lead(scores: Callable[[Any], Any]) -> Measure:
    """Measure a seat's lead over the best of the others, by a game's scores."""

    def count(state: Any, seat: int) -> int:
        others = list(scores(state))
        return int(others.pop(seat) - max(others))

    return Measure(
        count,
        lambda n: phrase_n("Win by {count} point or more", "Win by {count} points or more", n),
    )


def losing_at_most(units: int) -> Words:
    if not units:
        return phrase("Lose no unit")
    return phrase_n("Lose at most {count} unit", "Lose at most {count} units", units)


def destroying(units: int) -> Words:
    return phrase_n("Destroy {count} enemy unit", "Destroy {count} enemy units", units)
