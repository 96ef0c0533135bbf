"""`/stats` and `/leaderboard`."""

import discord
from discord import app_commands

from bot.chat.catalogue import catalogue
from bot.chat.controls import Command
from bot.chat.features import puzzle
from bot.chat.messages import wording
from bot.chat.messages.arguments import choices_of
from bot.chat.messages.errors import answering
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.table.names import former_player
from render.language.words import tr, tr_n
from rules.core.text.phrases import marked
from storage.people.rating_model import Rating
from storage.people.ratings import Standing

_TOP = 15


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
                if standing := await services.ratings.standing(reply.guild_id, game, player.id):
                    lines.append(_standing(str(entry.title), standing))
            text = [
                f"## {wording.inert(player.display_name)}",
                *(lines or [tr("No rated game on this server yet.")]),
                *_reliability(services, reply.guild_id, player.id),
                *await puzzle.stats_lines(services, player.id),
            ]
            await reply.tell(Message(prompt="\n".join(text), footnote=_note()))

    @app_commands.command(description=marked("This server's best players of a game"))
    @app_commands.describe(game=marked("Which game"))
    @app_commands.choices(game=choices_of(entries))
    async def leaderboard(interaction: discord.Interaction, game: str) -> None:
        async with answering(interaction) as reply:
            await reply.hold()
            lines = await _board(services, reply, game) or [tr("No rated game here yet.")]
            text = "\n".join([f"## {entries[game].title}", *lines])
            await reply.tell(Message(prompt=text, footnote=_note()))

    return [stats, leaderboard]


def _note() -> str:
    return tr(
        "A few games and wins against established players establish a rating. After that, only "
        "games against them move it."
    )


def _standing(game: str, standing: Standing) -> str:
    record = _record(standing.rating)
    if standing.place is None:
        return tr("**{game}**: {record}, provisional", game=game, record=record)
    return tr(
        "**{game}**: {record}, place {place} of {players}",
        game=game,
        record=record,
        place=standing.place,
        players=standing.players,
    )


def _reliability(services: Services, guild_id: int, user_id: int) -> list[str]:
    finished, games = services.ratings.reliability(guild_id, user_id)
    line = tr_n(
        "Finished {finished} of {count} recent game.",
        "Finished {finished} of {count} recent games.",
        games,
        finished=finished,
    )
    return [line] if games else []


async def _board(services: Services, reply: Reply, game: str) -> list[str]:
    """List the best and the asker. Only established ratings have places."""
    best = await services.ratings.leaderboard(reply.guild_id, game, _TOP)
    rows = {user: (place, rating) for place, (user, rating) in enumerate(best.items(), 1)}
    if own := await services.ratings.standing(reply.guild_id, game, reply.person.id):
        rows.setdefault(reply.person.id, (own.place or 0, own.rating))
    placed, provisional = [], []
    for user, (place, rating) in rows.items():
        line = f"{await _name(services, reply, user)} {_record(rating)}"
        if rating.established:
            placed.append(f"**{place}.** {line}")
        else:
            provisional.append(f"- {line}")
    return [*placed, f"### {tr('Provisional')}", *provisional] if provisional else placed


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
