"""Finding the time zone that somebody means: by its name, an offset, its letters, or a place."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone
from functools import cache, lru_cache
from itertools import islice, takewhile
from zoneinfo import ZoneInfo, available_timezones

from bot.chat.features.account import gazetteer
from bot.chat.features.account.gazetteer import City
from bot.chat.messages.refusals import ChatReason
from bot.chat.widgets import MENU_LENGTH, Choice
from rules.core.refusal import Refusal
from rules.core.text.phrases import READER, SOURCE, either, phrase
from rules.core.typed.folding import fold
from rules.core.typed.names import echo, misspelt
from rules.core.typed.pasting import bare

_OFFSET = re.compile(r"(?:utc|gmt|ut)?([-+])([0-9]{1,2}?)(?:[:.]?(00|30|45)|[.,](5|75))?h?")
_LARGEST_OFFSET = timedelta(hours=14)
_LABEL = re.compile(r"\((\w+/\S+)\)\s*$")
_TIME = re.compile(r"(?i)(?<=\S)\s+time(?:\s?zone)?\s*$")
_LARGE_CITY = 500_000
_FAR_LARGER = 4
"""Of places with one name, one with so many times the people of any other is the one meant."""
_MOST_NAMED = 6


@cache
def _zones() -> dict[str, str]:
    """By name, folded."""
    return {zone: fold(zone) for zone in sorted(available_timezones()) if "/" in zone}


def read_zone(typed: str, now: datetime) -> str:
    """Return the zone as it is stored, or raise a `Refusal` that names any candidates."""
    place = label[1] if (label := _LABEL.search(typed)) else _TIME.sub("", typed)
    found = _meant(typed, now) or _meant(place, now) or _misspelt(place)
    if len(found) == 1:
        return found[0]
    message = phrase(
        "I know no time zone or city {typed}. Try a large city near you, or `UTC+2`.",
        typed=echo(typed),
    )
    if found:
        zones = either(f"`{zone}`" for zone in found[:_MOST_NAMED])
        message = phrase(
            "{typed} could be {zones}. Say which, or name a large city near you.",
            typed=echo(typed),
            zones=zones,
        )
    raise Refusal(ChatReason.UNKNOWN_ZONE, message)


def _meant(typed: str, now: datetime) -> list[str]:
    squeezed, wanted = bare(typed).replace(" ", "").lower(), fold(typed)
    if wanted in ("utc", "gmt", "greenwichmeantime", "z", "zulu"):
        return ["UTC"]
    if offset := _OFFSET.fullmatch(squeezed):
        return [_fixed(*offset.groups("0"))]
    # Folding would lose the sign of "Etc/GMT-2".
    named = [zone for zone, key in _zones().items() if key == wanted]
    named = [zone for zone in named if zone.lower() == squeezed] or named
    return named or _abbreviated(wanted.upper(), now) or _of_place(wanted)


def _fixed(sign: str, hours: str, minutes: str, fraction: str) -> str:
    offset = timedelta(hours=float(f"{hours}.{fraction}"), minutes=int(minutes))
    if offset > _LARGEST_OFFSET:
        raise Refusal(
            ChatReason.UNKNOWN_ZONE, phrase("No time zone is more than 14 hours from UTC.")
        )
    return str(timezone(offset if sign == "+" else -offset))


def _abbreviated(letters: str, now: datetime) -> list[str]:
    """For each offset that goes by these letters, return its most populous zone."""
    return list(_by_letters(now.year).get(letters, {}).values()) if len(letters) <= 4 else []


@lru_cache(1)
def _by_letters(year: int) -> dict[str | None, dict[timedelta | None, str]]:
    found: dict[str | None, dict[timedelta | None, str]] = {}
    for zone, _ in _people(gazetteer.every_city()):
        for month in (1, 7):
            local = datetime(year, month, 15, tzinfo=ZoneInfo(zone))
            found.setdefault(local.tzname(), {}).setdefault(local.utcoffset(), zone)
    return found


def _people(cities: Iterable[City]) -> list[tuple[str, int]]:
    people: Counter[str] = Counter()
    for city in cities:
        people[city.zone] += city.population
    return [(zone, count) for zone, count in people.most_common() if zone in _zones()]


def _likely(cities: Iterable[City]) -> list[str]:
    people = _people(cities)
    return [zone for zone, count in people if _FAR_LARGER * count > people[0][1]]


def _of_place(wanted: str) -> list[str]:
    """A country's name and a city's own come before any other name of a place."""
    region = gazetteer.within(wanted)
    names = [*SOURCE.locale.territories.items(), *READER.get().locale.territories.items()]
    countries = {code for code, name in dict.fromkeys(names) if fold(name) == wanted}
    return (
        _likely([*(c for c in region if c.country_code in countries), *gazetteer.named(wanted)])
        # The tz database knows small places and old names, and lists some zones twice.
        or [zone for zone in _zones() if fold(zone.rpartition("/")[2]) == wanted][:1]
        or _likely(region or gazetteer.also_named(wanted))
    )


def _misspelt(typed: str) -> list[str]:
    large = list(takewhile(lambda city: city.population >= _LARGE_CITY, gazetteer.every_city()))
    near = misspelt(typed, [city.name for city in large])
    return _likely(city for city in large if city.name in near)


def suggestions(typed: str) -> list[Choice]:
    wanted = fold(typed)
    cities = (
        Choice(f"{city.name}, {city.country} ({city.zone})", city.zone)
        for city in gazetteer.beginning_with(wanted)
        if city.zone in _zones()
    )
    fitting = islice((city for city in cities if wanted in fold(city.label)), MENU_LENGTH)
    by_another_name = [] if gazetteer.named(wanted) else _of_place(wanted)[:_MOST_NAMED]
    return [
        *(Choice(f"{' '.join(typed.split())} ({zone})", zone) for zone in by_another_name),
        *dict.fromkeys(fitting),
        *(Choice(zone, zone) for zone in _zones() if "Etc/" not in zone),  # unshown
    ]
