"""`/stats` and `/leaderboard`."""

import discord
from discord import app_commands

from bot.chat.catalogue import catalogue
from bot.chat.controls import Command
from bot.chat.messages import wording
from bot.chat.messages.arguments import choices_of
from bot.chat.messages.errors import answering
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.table.names import former_player
from render.language.words import tr
from rules.core.text.phrases import marked, phrase
from storage.people.ratings import Rating

_TOP = 15
_NOTE = phrase(
    "Games between people count, once they have really begun, and the same result again counts "
    "less. A rating climbs as it becomes more certain."
)


def standings_commands(services: Services) -> list[Command]:
    entries = catalogue(services.kits)

    @app_commands.command(description=marked("A player's results and ratings on this server"))
    @app_commands.describe(player=marked("Leave it out for yourself"))
    async def stats(
        interaction: discord.Interaction, player: discord.User | discord.Member | None = None
    ) -> None:
        async with answering(interaction) as reply:
            await reply.hold()
            player, lines = player or interaction.user, []
            for game, entry in entries.items():
                board = await services.people.leaderboard(interaction.guild_id or 0, game)
                lines += [
                    tr(
                        "**{game}**: {record}, place {place} of {players}",
                        game=entry.title,
                        record=_record(rating),
                        place=place,
                        players=len(board),
                    )
                    for place, rating in enumerate(board, 1)
                    if rating.user_id == player.id
                ]
            text = "\n".join(
                [
                    f"## {wording.inert(player.display_name)}",
                    *(lines or [tr("No rated game on this server yet.")]),
                ]
            )
            await reply.tell(Message(prompt=text, footnote=str(_NOTE)))

    @app_commands.command(description=marked("This server's best players of a game"))
    @app_commands.describe(game=marked("Which game"))
    @app_commands.choices(game=choices_of(entries))
    async def leaderboard(interaction: discord.Interaction, game: str) -> None:
        async with answering(interaction) as reply:
            await reply.hold()
            board = await services.people.leaderboard(interaction.guild_id or 0, game)
            lines = [
                f"**{place}.** {await _name(services, reply, rating.user_id)} {_record(rating)}"
                for place, rating in enumerate(board, 1)
                if place <= _TOP or rating.user_id == reply.person.id
            ]
            text = "\n".join(
                [f"## {entries[game].title}", *(lines or [tr("No rated game here yet.")])]
            )
            await reply.tell(Message(prompt=text, footnote=str(_NOTE)))

    return [stats, leaderboard]


async def _name(services: Services, reply: Reply, user_id: int) -> str:
    if user_id == reply.person.id:
        return wording.inert(reply.person.name)
    return wording.inert(
        await services.people.last_name(reply.guild_id, user_id) or former_player()
    )


def _record(rating: Rating) -> str:
    lost = rating.games - rating.wins - rating.draws
    return tr(
        "{rating} ({won} won, {drawn} drawn, {lost} lost)",
        rating=rating.points,
        won=rating.wins,
        drawn=rating.draws,
        lost=lost,
    )
