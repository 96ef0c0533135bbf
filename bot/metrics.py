"""What the bot counts for Prometheus. No measure names a person, a server or a game."""

from prometheus_client import Counter, Histogram

INTERACTIONS = Counter("warpost_interactions", "Commands and clicks that were let in")
TOO_FAST = Counter("warpost_interactions_too_fast", "Commands and clicks over a user's limit")
TOO_BUSY = Counter("warpost_interactions_too_busy", "Commands and clicks that found no room")
FAILURES = Counter("warpost_failures", "Interactions that ended in an apology")
POSTS = Counter("warpost_posts", "Attempts to post in a channel", ["outcome"])
CHANGES = Histogram(
    "warpost_change_seconds", "From taking a game's lock until its change is on disk"
)
