"""Taking a pack from a command: as a file, or by the name under which the server keeps it."""

import discord
from discord import app_commands

from bot.chat.controls import Command
from bot.chat.messages.attachments import download
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.messages.suggestions import Slash, matching
from bot.chat.services import Services
from bot.chat.widgets import Choice
from bot.workers import uploads
from rules.core.game import AnyGame
from rules.core.packs.parsing import check_pack_size
from rules.core.refusal import Refusal
from rules.core.text.phrases import marked, phrase

OPTIONS = {
    "pack": marked("House rules, as a TOML file"),
    "saved_pack": marked("House rules that this server keeps, by name"),
}


async def chosen(
    services: Services, reply: Reply, game: AnyGame, file: discord.Attachment | None, saved: str
) -> str | None:
    """Return the pack as a game's settings hold it, if one is given."""
    if file is None and not saved:
        return None
    if file is not None and saved:
        raise Refusal(
            ChatReason.UNSUITABLE, phrase("A game takes one pack. Give `pack` or `saved_pack`.")
        )
    await reply.hold()
    if file is not None:
        return await uploads.read_pack(
            services.workers, game, await download(file, check_pack_size)
        )
    kept = await services.packs.named(reply.guild_id, saved)
    return await uploads.read_kept_pack(services.workers, game, kept.file, kept.name)


def suggesting(services: Services, command: Slash, *options: str) -> Command:
    """Suggest the server's packs. Each is its own label, so the command need not be held for it."""

    async def names(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        kept = await services.packs.on_server(interaction.guild_id or 0)
        return matching([Choice(pack.name, pack.name) for pack in kept], typed)

    for option in options:
        command.autocomplete(option)(names)
    return command
