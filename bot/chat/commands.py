"""Every slash command."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.chat import reference, wording
from bot.chat.address import Verb
from bot.chat.answering import answering
from bot.chat.battles.commands import battle_group
from bot.chat.controls import Command
from bot.chat.game_commands import game_group, plain_command, press
from bot.chat.host import Host
from bot.chat.orders import TableOrders
from bot.chat.personal import personal_commands
from bot.chat.privacy import privacy_command
from bot.chat.standings import standings_commands
from bot.chat.suggesting import matching
from bot.chat.tutorial import tutorial_command
from render.credits import icon_authors
from rules.core.game import AnyGame
from rules.core.refusal import Refusal


def all_commands(host: Host) -> list[Command]:
    orders = TableOrders(host)
    by_game = {game_id: kit.controls.commands(orders) for game_id, kit in host.kits.items()}

    @app_commands.command(name="map", description="Show this channel's game as you may see it")
    @app_commands.describe(text="Give the position in words instead of a picture")
    async def map_(interaction: discord.Interaction, text: bool = False) -> None:
        await press(host, interaction, Verb.MAP_TEXT if text else Verb.MAP)

    @app_commands.command(description="Look up a rule or a unit")
    @app_commands.describe(topic="A topic or a unit; leave it out for how to play")
    async def rules(interaction: discord.Interaction, topic: str = "") -> None:
        async with answering(interaction) as reply:
            games = await _games_nearest_first(host, interaction)
            await reply.tell(reference.typed_page(games, topic))

    @rules.autocomplete("topic")
    async def topics(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return matching(reference.suggestions(await _games_nearest_first(host, interaction)), typed)

    @app_commands.command(name="help", description="What this bot does, and how to begin")
    async def help_(interaction: discord.Interaction) -> None:
        typed = {game: [command.name for command in own] for game, own in by_game.items()}
        async with answering(interaction) as reply:
            await reply.tell(
                reference.help_message(host.kits, typed, wording.listed(icon_authors()))
            )

    turn = plain_command(host, "turn", Verb.TURN, "Open your panel in this channel's game")
    own = [command for commands in by_game.values() for command in commands]
    hint = plain_command(host, "hint", Verb.HINT, "What the computer would do now, and why")
    luck = plain_command(
        host, "luck", Verb.LUCK, "Each player's rolls against what was to be expected"
    )
    shared: list[Command] = [
        game_group(host),
        tutorial_command(host),
        turn,
        hint,
        map_,
        plain_command(host, "legend", Verb.LEGEND, "What the marks in this game's pictures mean"),
        luck,
        rules,
        help_,
        battle_group(orders),
        privacy_command(host),
    ]
    return [*shared, *personal_commands(host), *standings_commands(host), *own]


async def _games_nearest_first(host: Host, interaction: discord.Interaction) -> list[AnyGame]:
    games = [kit.game for kit in host.kits.values()]
    with suppress(Refusal):
        played = (await host.tables.in_channel(interaction.channel_id or 0)).game
        games.sort(key=lambda game: game is not played)
    return games
