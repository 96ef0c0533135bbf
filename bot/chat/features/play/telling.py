"""Who is told what after a player's move. All of that is decided here, and done in `turns`.

A move is told once: by a new post, by the public prompt, or else on its player's panel. A panel is
taken away once its move has ended the turn, unless there is something to offer for the wait, such
as an undo or a plan.
"""

from enum import Enum, auto
from typing import NamedTuple

from bot.chat.kit import Kit
from bot.chat.messages import wording
from bot.chat.posts import prompts
from bot.table.service import Changed
from rules.core.game import Seat
from storage.tables.records import Status


class Answer(Enum):
    """What the mover alone is shown."""

    NOTHING = auto()
    """The mover pressed the public post, which shows what came of it."""
    THINKING = auto()
    """The computer is still at its turn."""
    RECEIPT = auto()
    """A new post tells the story, so their panel keeps only what they can still do."""
    PANEL = auto()
    """The mover's next decision, under whatever the channel is not told."""


class Telling(NamedTuple):
    answer: Answer
    delivers: bool
    """Whether the channel is owed a post, or a proposal's post is out of date."""
    renews_prompt: bool
    """Whether the prompt under the newest post is out of date."""


def telling(kit: Kit, changed: Changed, *, in_public: bool, from_afar: bool = False) -> Telling:
    """`from_afar` says that the mover's panel is outside the game's thread, and so sees no post."""
    before, table, change = changed
    thinking, posted = table.record.thinking is not None, bool(changed.posts)
    if in_public:
        answer = Answer.NOTHING
    elif thinking:
        answer = Answer.THINKING
    elif not posted or (from_afar and table.status is Status.RUNNING):
        answer = Answer.PANEL
    elif before.in_battle and table.awaited and not table.witnessed(change.entries, None):
        # The post tells nothing of a battle that fog hides.
        answer = Answer.PANEL
    else:
        answer = Answer.RECEIPT
    renews = not (posted or thinking) and (
        prompts.waiting(table) != prompts.waiting(before)
        or prompts.public_seat(kit, table) is not None
    )
    return Telling(answer, posted or changed.settles or changed.recounts, renews)


def for_the_mover(kit: Kit, changed: Changed, seat: Seat, *, from_afar: bool = False) -> list[str]:
    """Tell a move, without the lines that a public prompt in the mover's sight is about to show."""
    table, names = changed.table, wording.names(changed.table)

    def narrated(viewer: Seat | None) -> list[str]:
        events = table.witnessed(changed.change.entries, viewer)
        return kit.artist.narrate(table.view(viewer), events, names)

    public = narrated(None) if prompts.public_seat(kit, table) is not None and not from_afar else []
    return [line for line in narrated(seat) if line not in public]
