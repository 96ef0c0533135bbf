"""`/stats` and `/leaderboard`."""

import discord
from discord import app_commands

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.catalogue import catalogue
from bot.chat.controls import Command
from bot.chat.features import puzzle
from bot.chat.features.lobby import missions
from bot.chat.messages import wording
from bot.chat.messages.arguments import choices_of
from bot.chat.messages.errors import answering
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Button, Message
from bot.table.names import former_player
from bot.table.options import LEVEL
from render.language.words import tr, tr_n
from rules.core.game import LEVELS
from rules.core.text.phrases import marked
from storage.people.rating_model import Rating
from storage.people.ratings import Standing

_TOP = 15


def standings_commands(services: Services) -> list[Command]:
    entries = catalogue(services.kits)

    @app_commands.command(
        description=marked("A player's ratings, stars and record against the computer")
    )
    @app_commands.describe(player=marked("Leave it out for yourself"))
    async def stats(
        interaction: discord.Interaction, player: discord.User | discord.Member | None = None
    ) -> None:
        async with answering(interaction) as reply:
            player = player or interaction.user
            await show_stats(services, reply, player.id, player.display_name)

    @app_commands.command(description=marked("This server's best players of a game"))
    @app_commands.allowed_contexts(guilds=True, dms=False)
    @app_commands.describe(game=marked("Which game"))
    @app_commands.choices(game=choices_of(entries))
    async def leaderboard(interaction: discord.Interaction, game: str) -> None:
        async with answering(interaction) as reply:
            await show_board(services, reply, game)

    return [stats, leaderboard]


async def show_stats(services: Services, reply: Reply, user_id: int, name: str) -> None:
    await reply.hold()
    lines = []
    for game, entry in catalogue(services.kits).items():
        if standing := await services.ratings.standing(reply.guild_id, game, user_id):
            lines.append(_standing(str(entry.title), standing))
    footnote = _note() if lines else ""
    alone = [*_alone(services, user_id), *await puzzle.stats_lines(services, user_id)]
    if not (lines or alone):
        lines = [
            tr("No result yet.") if reply.is_direct else tr("No rated game on this server yet.")
        ]
    lines += _reliability(services, reply.guild_id, user_id)
    text = [f"## {wording.inert(name)}", *lines, *alone]
    onward = [
        Button(tr("Missions"), Address(NO_TABLE, Verb.MISSIONS)),
        Button(tr("Today's puzzle"), Address(NO_TABLE, Verb.PUZZLE)),
    ]
    rows = [onward] if user_id == reply.person.id else []
    await reply.tell(Message(prompt="\n".join(text), rows=rows, footnote=footnote))


async def show_board(services: Services, reply: Reply, game: str) -> None:
    await reply.hold()
    lines = await _board(services, reply, game) or [tr("No rated game here yet.")]
    text = "\n".join([f"## {catalogue(services.kits)[game].title}", *lines])
    await reply.tell(Message(prompt=text, footnote=_note()))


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


def _alone(services: Services, user_id: int) -> list[str]:
    """Give what a person has done by themselves, on any server, with the hardest level first."""
    lines, records = [], services.people.against_computer(user_id)
    for level in reversed(LEVELS):
        if record := records.get(level):
            line = tr(
                "**{level}**: {won} won, {drawn} drawn, {lost} lost",
                level=LEVEL.label(level),
                won=record.won,
                drawn=record.drawn,
                lost=record.lost,
            )
            lines.append(line)
    if stars := services.people.stars(user_id):
        lines.append(tr("**Missions**: {stars}", stars=missions.tally(services.kits, stars)))
    return lines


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
