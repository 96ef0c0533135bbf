"""The world as JSON, in which a unit's datasheet is only its type."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct, convert, json

from rules.core.codec import Codec
from rules.core.ruleset import IF_UNNAMED, RulesetId
from rules.deities.model.actions import DeitiesAction
from rules.deities.model.events import Fact, News, Stopped, StoppedInWords
from rules.deities.model.kinds import Kind
from rules.deities.model.ruleset import RULESETS, Datasheet, DeitiesRuleset
from rules.deities.model.state import World


class _Heading(Struct):
    ruleset: RulesetId = IF_UNNAMED


_HEADING = json.Decoder(_Heading)


def _are_one_stop(old: Fact, new: Fact) -> bool:
    if isinstance(old, Stopped) and isinstance(new, Stopped):
        return (old.army, old.city) == (new.army, new.city)
    return isinstance(old, StoppedInWords) and isinstance(new, Stopped)


class WorldCodec(Codec[World, DeitiesAction, News]):
    def __init__(self) -> None:
        super().__init__(World, DeitiesAction, News)

    def write(self, value: World | DeitiesAction | Sequence[News]) -> str:
        return json.encode(value, enc_hook=attrgetter("type")).decode()

    def agrees(self, logged: str, events: Sequence[News]) -> bool:
        """Whether a replay tells the logged news. A later release may explain a stop better."""
        stored = self.read_events(logged)
        return len(stored) == len(events) and all(
            old == new or (old.audience == new.audience and _are_one_stop(old.fact, new.fact))
            for old, new in zip(stored, events, strict=True)
        )

    def read_state(self, text: str) -> World:
        return _decoder(RULESETS[_HEADING.decode(text).ruleset]).decode(text)


@lru_cache(maxsize=16)
def _decoder(rules: DeitiesRuleset) -> json.Decoder[World]:
    sheets = {name: rules.sheet(name) for name in rules.units}

    def datasheet(_: type, stored: object) -> Datasheet:
        if not isinstance(stored, str):
            return rules.sheet(convert(stored, Kind))
        if stored not in sheets:
            raise ValueError(f"there is no unit {stored!r}")
        return sheets[stored]

    return json.Decoder(World, dec_hook=datasheet)
