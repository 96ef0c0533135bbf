"""What the club says of a game before it starts, under the server's defaults."""

from bot.chat.address import Address
from bot.chat.club.routes import JoinSeeker
from bot.chat.hub_routes import HubPage, Page
from bot.chat.messages import wording
from bot.chat.services import Services
from bot.chat.widgets import Button, Tone, clipped
from render.language.words import tr
from rules.core.options import Settings
from storage.club.seekers import Seeker

_LONGEST_NAME = 16


def title(services: Services, guild_id: int, game: str) -> str:
    """Return, in bold, the name of what would start if this game were asked for."""
    return f"**{services.clubs.offering(guild_id, game).variant.title}**"


def seeker_line(services: Services, seeker: Seeker) -> str:
    game = services.clubs.offering(seeker.guild_id, seeker.game).variant.title
    terms = wording.queue_terms(seeker.time, seeker.players)
    return f"{wording.bold(seeker.name)}: {game} · {terms}"


def join_seeker(services: Services, seeker: Seeker) -> Button[Address]:
    game = services.clubs.offering(seeker.guild_id, seeker.game).variant.title
    return join_button(seeker.name, str(game), JoinSeeker(seeker.id).address)


def join_button(player: str, game: str, address: Address) -> Button[Address]:
    label = tr("Join {player}: {game}", player=clipped(player, _LONGEST_NAME), game=game)
    return Button(label, address, Tone.COMMIT)


def home_button() -> Button[Address]:
    return Button(tr("Make this channel the club's home"), HubPage(Page.MAKE_HOME).address)


def rating_note(settings: Settings) -> list[str]:
    """Say so, if a game between people would not be rated with these settings."""
    if settings["rated"] == "off":
        return [tr("Not rated.")]
    return [tr("Not rated, since hints are on.")] if settings["hints"] == "on" else []
