"""Every slash command."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.chat.address import Verb
from bot.chat.club.commands import club_group
from bot.chat.club.leagues.commands import league_group
from bot.chat.controls import Command, Text
from bot.chat.door.clicks import play_command
from bot.chat.features import help as help_pages
from bot.chat.features import reference
from bot.chat.features.account.languages import language_command
from bot.chat.features.account.personal import personal_commands
from bot.chat.features.account.privacy import privacy_command
from bot.chat.features.account.standings import standings_commands
from bot.chat.features.lobby.tutorial import tutorial_command
from bot.chat.features.puzzle import puzzle_command
from bot.chat.features.reference import RulesOf
from bot.chat.games.battles.commands import battle_group
from bot.chat.interactions.dispatcher import ChannelDispatcher
from bot.chat.interactions.game_commands import game_group, plain_command, press
from bot.chat.messages.errors import answering
from bot.chat.messages.suggestions import Filled, suggest_from
from bot.chat.services import Services
from bot.chat.widgets import Choice
from rules.core.refusal import Refusal
from rules.core.text.phrases import marked
from storage.damage import Damaged


def all_commands(services: Services) -> list[Command]:
    dispatcher = ChannelDispatcher(services)
    by_game = {game_id: kit.controls.commands(dispatcher) for game_id, kit in services.kits.items()}
    services.game_commands.update({id_: [c.name for c in own] for id_, own in by_game.items()})

    @app_commands.command(
        name="map", description=marked("Show this channel's game as you may see it")
    )
    @app_commands.describe(text=marked("Give the position in words instead of a picture"))
    async def map_(interaction: discord.Interaction, text: bool = False) -> None:
        await press(services, interaction, Verb.MAP_TEXT if text else Verb.MAP)

    @app_commands.command(description=marked("Look up a rule or a unit"))
    @app_commands.describe(topic=marked("A topic or a unit; leave it out for how to play"))
    async def rules(interaction: discord.Interaction, topic: Text = "") -> None:
        async with answering(interaction) as reply:
            books = await _books_nearest_first(services, interaction)
            await reply.tell(reference.typed_page(books, topic))

    async def topics(interaction: discord.Interaction, filled: Filled) -> list[Choice]:
        return reference.suggestions(await _books_nearest_first(services, interaction))

    @app_commands.command(name="help", description=marked("What this bot does, and how to begin"))
    async def help_(interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await reply.tell(help_pages.first_page(services))

    turn = plain_command(
        services, "turn", Verb.TURN, marked("Open your panel in this channel's game")
    )
    own = [command for commands in by_game.values() for command in commands]
    hint = plain_command(
        services, "hint", Verb.HINT, marked("What the computer would do now, and why")
    )
    luck = plain_command(
        services, "luck", Verb.LUCK, marked("Each player's rolls against what was to be expected")
    )
    shared: list[Command] = [
        play_command(services),
        game_group(services),
        club_group(services),
        league_group(services),
        tutorial_command(services),
        turn,
        hint,
        map_,
        plain_command(
            services, "legend", Verb.LEGEND, marked("What the marks in this game's pictures mean")
        ),
        luck,
        suggest_from(rules, topic=topics),
        help_,
        battle_group(dispatcher),
        puzzle_command(services),
        privacy_command(services),
    ]
    personal = [*personal_commands(services), language_command(services)]
    return [*shared, *personal, *standings_commands(services), *own]


async def _books_nearest_first(
    services: Services, interaction: discord.Interaction
) -> list[RulesOf]:
    games = [kit.game for kit in services.kits.values()]
    with suppress(Refusal, Damaged):
        table = await services.tables.in_channel(interaction.channel_id or 0)
        games.sort(key=lambda game: game is not table.game)
        return [RulesOf.at(table, game) for game in games]
    return [RulesOf.newest(game) for game in games]
