"""`/club`."""

import discord
from discord import app_commands

from bot.chat.club import finding, listing, settings
from bot.chat.club.conduct import bars, blocks, strikes
from bot.chat.club.packs import packs_command
from bot.chat.club.routes import EVERY_GAME
from bot.chat.club.settings import Setting, SettingChanges
from bot.chat.controls import Command, Text
from bot.chat.features.play import rulings
from bot.chat.messages import typed_seats
from bot.chat.messages.arguments import ON_SERVERS, Players, choice, game_choices, paces, person_id
from bot.chat.messages.errors import answering
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.suggestions import Filled, suggest_from
from bot.chat.services import Services
from bot.chat.widgets import Choice
from bot.table.changes.rulings import check_moderator
from bot.table.table import Table
from render.language.catalogues import LANGUAGES, own_name
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    marked,
    phrase,
)
from storage.tables.records import Status

_Somebody = discord.Member | discord.User
_SETTINGS = {
    Setting.CHANNELS: phrase("Channels"),
    Setting.DEFAULTS: phrase("Defaults"),
    Setting.ROLE: phrase("Role"),
    Setting.RESULTS: phrase("Results"),
    Setting.HOME: phrase("Home"),
}


class _ChannelId(app_commands.Transformer[discord.Client]):
    """The id of a channel in which a thread can be opened."""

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
        name="club",
        description=marked("Find a game on this server, or run its club"),
        allowed_contexts=ON_SERVERS,
    )
    for_organisers = [_settings(services), packs_command(services)]
    for command in [*_for_players(services), *_for_moderators(services), *for_organisers]:
        group.add_command(command)
    return group


def _for_players(services: Services) -> list[Command]:
    choices = game_choices(services.kits)

    @app_commands.command(description=marked("This server's open lobbies, and its games to watch"))
    async def games(interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await listing.show(services, reply)

    @app_commands.command(
        description=marked("Join the queue for a game, which starts when it fills")
    )
    @app_commands.describe(
        game=marked("Which game to play"),
        pace=marked("The time for each turn, from an hour to two weeks; else any"),
        players=marked("How many are to play; else any number"),
    )
    @app_commands.choices(game=choices)
    async def find(
        interaction: discord.Interaction, game: str, pace: Text = "", players: Players | None = None
    ) -> None:
        async with answering(interaction) as reply:
            await finding.find(services, reply, game, pace, players)

    @app_commands.command(description=marked("Leave the queue"))
    @app_commands.describe(game=marked("Only for this game"))
    @app_commands.choices(game=choices)
    async def leave(interaction: discord.Interaction, game: str = EVERY_GAME) -> None:
        async with answering(interaction) as reply:
            await finding.leave(services, reply, game, sure=True)

    @app_commands.command(description=marked("Open a lobby for the people whom you name"))
    @app_commands.describe(
        game=marked("Which game to play"),
        player=marked("Whom to challenge"),
        **{f"player{n}": marked("Somebody else") for n in range(2, 6)},
        pace=marked("The time for each turn, from an hour to two weeks"),
        rated=marked("False keeps it out of the ratings"),
        thread=marked("Open a thread for it; else only if this channel is taken"),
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

    @app_commands.command(
        description=marked("Keep somebody out of your games, without telling them")
    )
    @app_commands.describe(player=marked("Leave it out to see your blocks, and lift one"))
    async def block(interaction: discord.Interaction, player: _Somebody | None = None) -> None:
        async with answering(interaction) as reply:
            if player is None:
                await blocks.show(services, reply)
            else:
                await blocks.block(services, reply, person_id(player))

    return [games, suggest_from(find, pace=paces), leave, challenge, block]


async def _running_in(services: Services, channel_id: int) -> Table:
    """Return the game that is running in a channel itself, and never its lobby or an old game."""
    if await services.tables.place_in(channel_id) is not None:
        table = await services.tables.in_channel(channel_id)
        if table.status is Status.RUNNING:
            return table
    message = phrase("No game is running here. For one in a thread, give this command there.")
    raise Refusal(ChatReason.UNSUITABLE, message)


def _for_moderators(services: Services) -> list[Command]:
    @app_commands.command(
        description=marked("As a moderator, end this channel's game with a result")
    )
    @app_commands.describe(winner=marked("A player, a team with commas between them, or draw"))
    async def award(interaction: discord.Interaction, winner: Text) -> None:
        async with answering(interaction) as reply:
            check_moderator(reply.person)
            await rulings.offer_award(reply, await _running_in(services, reply.channel_id), winner)

    async def winners(interaction: discord.Interaction, filled: Filled) -> list[Choice]:
        names = typed_seats.seat_names(await _running_in(services, interaction.channel_id or 0))
        players = [Choice(name, str(seat + 1)) for name, seat in names.items()]
        return [*players, Choice(tr("A draw"), typed_seats.DRAW)]

    @app_commands.command(description=marked("As a moderator, strike a game here from the ratings"))
    @app_commands.describe(
        back=marked("1 for this channel's latest game, 2 for the one before, and so on"),
        player=marked("Instead, strike all of this person's games on this server"),
    )
    async def strike(
        interaction: discord.Interaction,
        back: app_commands.Range[int, 1, 999] | None = None,
        player: _Somebody | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            if player is None:
                table = await services.tables.played_in(reply.channel_id, (back or 1) - 1)
                await rulings.strike(services, reply, table)
            elif back is None:
                await strikes.offer(services, reply, player.id)
            else:
                raise Refusal(ChatReason.UNSUITABLE, phrase("Give `back` or `player`, not both."))

    @app_commands.command(
        description=marked("As a moderator, bar somebody from this server's club")
    )
    @app_commands.describe(player=marked("Leave it out to see who is barred, and lift a bar"))
    async def bar(interaction: discord.Interaction, player: _Somebody | None = None) -> None:
        async with answering(interaction) as reply:
            if player is None:
                await bars.show(services, reply)
            else:
                await bars.offer(reply, person_id(player))

    return [suggest_from(award, winner=winners), strike, bar]


def _settings(services: Services) -> Command:
    @app_commands.command(
        name="settings", description=marked("See or change how this server plays")
    )
    @app_commands.describe(
        allow=marked("Add a channel or forum to those that games are kept to"),
        disallow=marked("Take one off that list"),
        threads=marked("When a new game gets a thread of its own"),
        defaults=marked("Options for new games, such as time=2 days, fog=on"),
        game=marked("Whose defaults to set or reset; else all games'"),
        role=marked("A role to ping for new lobbies"),
        results=marked("A channel in which to post results"),
        language=marked("The language of new games' posts, and of the club's"),
        reset=marked("A setting to clear"),
    )
    @app_commands.choices(
        game=game_choices(services.kits),
        threads=[
            choice(phrase("Always"), "always"),
            choice(phrase("Only when needed"), "needed"),
        ],
        reset=[choice(name, each.value) for each, name in _SETTINGS.items()],
        language=[choice(own_name(code), code) for code in LANGUAGES],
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
        language: str | None = None,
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
            language=language,
            reset=cleared,
        )
        async with answering(interaction) as reply:
            await settings.settings(services, reply, asked)

    return settings_
