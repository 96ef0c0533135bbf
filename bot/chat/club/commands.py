"""`/club`."""

import discord
from discord import app_commands

from bot.chat.club import finding, listing, settings
from bot.chat.club.packs import packs_command
from bot.chat.club.routes import EVERY_GAME
from bot.chat.club.settings import Setting, SettingChanges
from bot.chat.controls import Command, Text
from bot.chat.features.play import rulings
from bot.chat.messages import typed_seats
from bot.chat.messages.arguments import Players, game_choices, paces
from bot.chat.messages.errors import answering
from bot.chat.messages.suggestions import Filled, suggest_from
from bot.chat.services import Services
from bot.chat.widgets import Choice

_Somebody = discord.Member | discord.User
_PACE = "The time for each turn, from an hour to two weeks"


class _ChannelId(app_commands.Transformer[discord.Client]):
    """Of a channel in which a thread can be opened."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]

    async def transform(self, interaction: discord.Interaction, value: discord.Object, /) -> int:
        return value.id


_GameChannel = app_commands.Transform[int | None, _ChannelId]


def club_group(services: Services) -> app_commands.Group:
    group = app_commands.Group(
        name="club", description="Find a game on this server, or run its club"
    )
    for_organisers = [_settings(services), packs_command(services)]
    for command in [*_for_players(services), *_for_moderators(services), *for_organisers]:
        group.add_command(command)
    return group


def _for_players(services: Services) -> list[Command]:
    choices = game_choices(services.kits)

    @app_commands.command(description="This server's open lobbies, and its games to watch")
    async def games(interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await listing.show(services, reply)

    @app_commands.command(description="Join the queue for a game, which starts when it fills")
    @app_commands.describe(
        game="Which game to play",
        pace=f"{_PACE}; else any",
        players="How many are to play; else any number",
    )
    @app_commands.choices(game=choices)
    async def find(
        interaction: discord.Interaction, game: str, pace: Text = "", players: Players | None = None
    ) -> None:
        async with answering(interaction) as reply:
            await finding.find(services, reply, game, pace, players)

    @app_commands.command(description="Leave the queue")
    @app_commands.describe(game="Only for this game")
    @app_commands.choices(game=choices)
    async def leave(interaction: discord.Interaction, game: str = EVERY_GAME) -> None:
        async with answering(interaction) as reply:
            await finding.leave(services, reply, game, sure=True)

    @app_commands.command(description="Open a lobby for the people whom you name")
    @app_commands.describe(
        game="Which game to play",
        player="Whom to challenge",
        **{f"player{n}": "Somebody else" for n in range(2, 6)},
        pace=_PACE,
        rated="False keeps it out of the ratings",
        thread="Open a thread for it; else only if this channel is taken",
    )
    @app_commands.choices(game=choices)
    async def challenge(
        interaction: discord.Interaction,
        game: str,
        player: _Somebody,
        player2: _Somebody | None = None,
        player3: _Somebody | None = None,
        player4: _Somebody | None = None,
        player5: _Somebody | None = None,
        pace: Text = "",
        rated: bool | None = None,
        thread: bool | None = None,
    ) -> None:
        named = [user for user in (player, player2, player3, player4, player5) if user is not None]
        async with answering(interaction) as reply:
            await finding.challenge(services, reply, game, named, pace, rated=rated, thread=thread)

    return [games, suggest_from(find, pace=paces), leave, challenge]


def _for_moderators(services: Services) -> list[Command]:
    @app_commands.command(description="As a moderator, end this channel's game with a result")
    @app_commands.describe(winner="A player, a team with commas between them, or draw")
    async def award(interaction: discord.Interaction, winner: Text) -> None:
        async with answering(interaction) as reply:
            table = await services.tables.in_channel(reply.channel_id)
            await rulings.offer_award(reply, table, winner)

    async def winners(interaction: discord.Interaction, filled: Filled) -> list[Choice]:
        names = typed_seats.seat_names(
            await services.tables.in_channel(interaction.channel_id or 0)
        )
        players = [Choice(name, str(seat + 1)) for name, seat in names.items()]
        return [*players, Choice("A draw", typed_seats.DRAW)]

    @app_commands.command(description="As a moderator, strike a game here from the ratings")
    @app_commands.describe(back="1 for this channel's latest game, 2 for the one before, and so on")
    async def strike(
        interaction: discord.Interaction, back: app_commands.Range[int, 1, 999] = 1
    ) -> None:
        async with answering(interaction) as reply:
            table = await services.tables.played_in(reply.channel_id, back - 1)
            await rulings.strike(services, reply, table)

    return [suggest_from(award, winner=winners), strike]


def _settings(services: Services) -> Command:
    @app_commands.command(name="settings", description="See or change how this server plays")
    @app_commands.describe(
        allow="Add a channel or forum to those that games are kept to",
        disallow="Take one off that list",
        threads="When a new game gets a thread of its own",
        defaults="Options for new games, such as time=2 days, fog=on",
        game="Whose defaults to set or reset; else all games'",
        role="A role to ping for new lobbies",
        results="A channel in which to post results",
        reset="A setting to clear",
    )
    @app_commands.choices(
        game=game_choices(services.kits),
        threads=[
            app_commands.Choice(name="Always", value="always"),
            app_commands.Choice(name="Only when needed", value="needed"),
        ],
        reset=[app_commands.Choice(name=each.title(), value=each.value) for each in Setting],
    )
    async def settings_(
        interaction: discord.Interaction,
        allow: _GameChannel = None,
        disallow: _GameChannel = None,
        threads: str | None = None,
        defaults: Text = "",
        game: str | None = None,
        role: discord.Role | None = None,
        results: discord.TextChannel | None = None,
        reset: str | None = None,
    ) -> None:
        always = None if threads is None else threads == "always"
        cleared = None if reset is None else Setting(reset)
        asked = SettingChanges(
            allow=allow,
            disallow=disallow,
            threads_always=always,
            defaults=defaults,
            game=game,
            role=role,
            results=results,
            reset=cleared,
        )
        async with answering(interaction) as reply:
            await settings.settings(services, reply, asked)

    return settings_
