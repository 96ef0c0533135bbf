"""The errand that tells people that nobody came for their entries in the queue."""

from collections import defaultdict

from bot.chat.address import NO_TABLE, Address, EnterQueue
from bot.chat.club import offers
from bot.chat.hub_routes import WaysToPlay
from bot.chat.messages import wording
from bot.chat.posts.troubles import unless_refused
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from render.language.words import tr
from storage.club.seekers import Seeker
from storage.errands import Errand

_MOST_CALLED = 30


async def announce(services: Services, errand: Errand) -> None:
    """Post where each entry was made. Those of one game in one channel share a message."""
    untold: dict[tuple[int, str], list[Seeker]] = defaultdict(list)
    for seeker in services.queue.expired(errand.guild_id):
        if not seeker.told:
            untold[seeker.channel_id, seeker.game].append(seeker)
    for (channel_id, _), seekers in untold.items():
        for first in range(0, len(seekers), _MOST_CALLED):
            await _tell(services, channel_id, seekers[first : first + _MOST_CALLED])


async def _tell(services: Services, channel_id: int, seekers: list[Seeker]) -> None:
    first, users = seekers[0], [seeker.user_id for seeker in seekers]
    text = tr(
        "{players}: no game of {game} came together, so your place in the queue has expired.",
        players=wording.pings(users),
        game=offers.title(services, first.guild_id, first.game),
    )
    buttons = [
        Button(tr("Wait again"), Address.of(NO_TABLE, EnterQueue(first.game)), Tone.LEAD),
        Button(tr("Other ways to play"), WaysToPlay(first.game).address),
    ]
    # A forum takes no plain message.
    is_forum = services.channels.is_forum(channel_id)
    if where := services.hubs.home(first.guild_id) if is_forum else channel_id:
        with unless_refused():
            message = Message(text, rows=[buttons], notify=users)
            await services.channels.send(where, message, f"expired-{first.id}")
    await services.queue.note_told(seekers)
