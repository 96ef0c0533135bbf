"""Time zones, as they are stored: a name from the tz database, or an offset such as "UTC+05:30"."""

from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo


def zone_named(name: str) -> tzinfo:
    if name.startswith(("UTC+", "UTC-")):
        offset = datetime.strptime(name, "UTC%z").tzinfo
        assert offset is not None
        return offset
    return ZoneInfo(name)


def is_zone(name: str) -> bool:
    try:
        zone_named(name)
    except (LookupError, ValueError, OSError):
        return False
    return True
