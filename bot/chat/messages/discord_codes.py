"""The error codes of Discord's that the bot tells apart."""

UNKNOWN_CHANNEL, UNKNOWN_SERVER, UNKNOWN_MEMBER, UNKNOWN_MESSAGE = 10003, 10004, 10007, 10008
UNKNOWN_USER = 10013
NO_ACCESS = 50001
UPLOADS_LIMITED = 400001
CLOSED_THREAD = (50083, 160005)
THREAD_EXISTS = 160004
TOO_MANY_THREADS = (160006, 160007)
"""The second is for those of announcement channels."""
NAME_BLOCKED = 200001
"""By AutoMod."""
DEAD_TOKEN = (10015, 10062, 50027)
"""An interaction that can no longer be answered."""
