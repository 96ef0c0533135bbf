"""What the club says of a game before it starts, under the server's defaults."""

from bot.chat.services import Services
from render.language.words import tr
from rules.core.options import Settings


def title(services: Services, guild_id: int, game: str) -> str:
    """Return, in bold, the name of what would start if this game were asked for."""
    return f"**{services.clubs.offering(guild_id, game).variant.title}**"


def rating_note(settings: Settings) -> list[str]:
    """Say so, if a game between people would not be rated with these settings."""
    if settings["rated"] == "off":
        return [tr("Not rated.")]
    return [tr("Not rated, since hints are on.")] if settings["hints"] == "on" else []
