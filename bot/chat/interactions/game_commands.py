"""`/game`: opening, joining and ending a game."""

import discord
from discord import app_commands

from bot.chat.address import NewDeadline, SeatToComputer, SeatToUser, ToUser, TurnNumbered, Verb
from bot.chat.club import listing
from bot.chat.controls import Command, Text
from bot.chat.features.lobby import admission, house_rules, lobby, opening, venues
from bot.chat.features.play import votes
from bot.chat.interactions.clicks import HANDLERS
from bot.chat.messages import typed_seats
from bot.chat.messages.arguments import Players, game_choices, paces, person_id
from bot.chat.messages.attachments import download
from bot.chat.messages.errors import answering
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.messages.suggestions import Filled, suggest_from
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Choice
from bot.table.changes import seating
from bot.table.changes.admission import Arrangement
from bot.table.options import TIME, all_options, typed_option, with_pack
from bot.workers import uploads
from rules.core.game import AnyGame, maps_of
from rules.core.maps import MAP, check_map_size
from rules.core.options import Settings
from rules.core.refusal import Refusal
from rules.core.text.phrases import marked, phrase
from storage.tables.seats import Terms

_LOOKING_BACK = (Verb.HISTORY, Verb.RECAP, Verb.LUCK, Verb.EXPORT)
_PLAIN = {
    "join": (Verb.JOIN, marked("Take a seat in this channel's lobby")),
    "leave": (Verb.LEAVE, marked("Give up your seat in this channel's lobby")),
    "start": (Verb.START, marked("Start the game in this channel's lobby")),
    "status": (Verb.STATUS, marked("Who plays here, and whose turn it is")),
    "undo": (Verb.UNDO, marked("Take back your last move")),
    "pause": (Verb.PAUSE, marked("Stop this game's deadlines and reminders")),
    "resume": (Verb.RESUME, marked("Restart this game's deadlines and reminders")),
    "draw": (Verb.DRAW, marked("Offer a draw, or agree to one")),
    "recap": (Verb.RECAP, marked("A finished game's summary, score chart and replay")),
    "rematch": (Verb.REMATCH, marked("Open a lobby for the same game again")),
    "export": (Verb.EXPORT, marked("This game as a file that anybody can verify")),
    "resign": (Verb.RESIGN, marked("Concede this channel's game")),
    "abandon": (Verb.ABANDON, marked("End this channel's game with no result")),
}


async def press(
    services: Services, interaction: discord.Interaction, verb: Verb, steps: Path = ()
) -> None:
    """Do for the channel's game what the button with that verb does."""
    async with answering(interaction) as reply:
        tables = services.tables
        if verb is Verb.JOIN and await tables.place_in(reply.channel_id) is None:
            await listing.show(services, reply)
            return
        find = tables.last_played_in if verb in _LOOKING_BACK else tables.in_channel
        await HANDLERS[verb](services, reply, await find(reply.channel_id), steps)


def plain_command(
    services: Services, name: str, verb: Verb, description: str
) -> app_commands.Command[app_commands.Group, ..., None]:
    @app_commands.command(name=name, description=description)
    async def command(interaction: discord.Interaction) -> None:
        await press(services, interaction, verb)

    return command


async def _own_map(
    services: Services, reply: Reply, game: AnyGame, settings: Settings, file: discord.Attachment
) -> str:
    maps = maps_of(game, settings)
    await reply.hold()
    return await uploads.read_map(services.workers, maps, await download(file, check_map_size))


def _new_command(services: Services) -> Command:
    @app_commands.command(
        description=marked("Open a lobby, in this channel or in a thread of its own")
    )
    @app_commands.describe(
        game=marked("Which game to play"),
        map_file=marked("A map of your own, as a text file"),
        thread=marked("Open a thread for it; else only if this channel is taken"),
        players=marked("How many are to play; only you can start with fewer"),
        pace=marked("The time for each turn, from an hour to two weeks"),
        closed=marked("Let only those join whom you invite"),
        rated=marked("False keeps it out of the ratings"),
        **house_rules.OPTIONS,
    )
    @app_commands.rename(map_file="map")
    @app_commands.choices(game=game_choices(services.kits))
    async def new(
        interaction: discord.Interaction,
        game: str,
        map_file: discord.Attachment | None = None,
        thread: bool | None = None,
        players: Players | None = None,
        pace: Text = "",
        closed: bool = False,
        rated: bool | None = None,
        pack: discord.Attachment | None = None,
        saved_pack: Text = "",
    ) -> None:
        async with answering(interaction) as reply:
            rules, usual = services.clubs.offering(venues.check_for_games(services, reply), game)
            settings = opening.with_pace_and_rating(usual, pace, rated)
            if chosen := await house_rules.chosen(services, reply, rules, pack, saved_pack):
                settings = with_pack(rules, settings, chosen)
            role = None if closed else opening.role_to_call(services, reply)
            wanted = opening.NewTable(
                rules, settings, Terms(players, closed, role=role), thread=thread
            )
            if map_file is not None:
                settings[MAP] = await _own_map(services, reply, rules, settings, map_file)
            await opening.hold_for(services, reply, wanted)
            await opening.open_table(services, reply, wanted)

    return house_rules.suggesting(services, new, "saved_pack")


def _pack_command(services: Services) -> Command:
    @app_commands.command(
        name="pack",
        description=marked("Give this channel's lobby house rules, or with neither, none"),
    )
    @app_commands.describe(**house_rules.OPTIONS)
    async def pack_(
        interaction: discord.Interaction,
        pack: discord.Attachment | None = None,
        saved_pack: Text = "",
    ) -> None:
        async with answering(interaction) as reply:
            await reply.hold()
            table = await services.tables.in_channel(reply.channel_id)
            chosen = await house_rules.chosen(services, reply, table.game, pack, saved_pack)
            await lobby.change(services, reply, table, seating.set_pack, chosen)

    return house_rules.suggesting(services, pack_, "saved_pack")


def game_group(services: Services) -> app_commands.Group:
    group = app_commands.Group(name="game", description=marked("Open, join or end a game"))

    group.add_command(_new_command(services))
    group.add_command(_pack_command(services))

    @group.command(name="map", description=marked("Play this channel's lobby on a map of your own"))
    @app_commands.describe(
        file=marked("A text file; leave it out to drop yours, or for another generated map")
    )
    async def map_(
        interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        async with answering(interaction) as reply:
            await reply.hold()
            table = await services.tables.in_channel(reply.channel_id)
            own = None
            if file is not None:
                own = await _own_map(services, reply, table.game, table.settings, file)
            await lobby.change(services, reply, table, seating.set_map, own)

    @group.command(description=marked("Seat a computer player in this channel's lobby"))
    @app_commands.describe(remove=marked("Take one away instead"))
    async def computer(interaction: discord.Interaction, remove: bool = False) -> None:
        await press(services, interaction, Verb.REMOVE_COMPUTER if remove else Verb.ADD_COMPUTER)

    @group.command(description=marked("Change an option in this channel's lobby"))
    @app_commands.describe(setting=marked("An option and its value, such as bouts=3"))
    async def option(interaction: discord.Interaction, setting: Text) -> None:
        async with answering(interaction) as reply:
            table = await services.tables.in_channel(reply.channel_id)
            await lobby.change(services, reply, table, seating.set_options, typed_option(setting))

    async def settings(interaction: discord.Interaction, filled: Filled) -> list[Choice]:
        table = await services.tables.in_channel(interaction.channel_id or 0)
        steps = ((f"{o.id}={v.id}", v) for o in all_options(table.game) for v in o.values)
        return [Choice(f"{value.label} ({step})", step) for step, value in steps]

    suggest_from(option, setting=settings)

    @group.command(description=marked("Page through this game's earlier turns"))
    @app_commands.describe(turn=marked("Where to begin; the last turn if left out"))
    async def history(
        interaction: discord.Interaction, turn: app_commands.Range[int, 1, 99999] | None = None
    ) -> None:
        await press(services, interaction, Verb.HISTORY, TurnNumbered(turn).path if turn else ())

    for command in [*_seat_commands(services), *_table_commands(services)]:
        group.add_command(command)
    for name, (verb, description) in _PLAIN.items():
        group.add_command(plain_command(services, name, verb, description))
    return group


def _seat_commands(services: Services) -> list[Command]:
    @app_commands.command(description=marked("Give your seat to somebody else, or to the computer"))
    @app_commands.describe(to=marked("Who is to take it; leave it out for the computer"))
    async def handover(interaction: discord.Interaction, to: discord.User | None = None) -> None:
        async with answering(interaction) as reply:
            table = await services.tables.in_channel(reply.channel_id)
            await votes.hand_over(services, reply, table, ToUser(_heir(to)).path if to else ())

    @app_commands.command(
        description=marked("Replace a vanished player, by a vote or as a moderator")
    )
    @app_commands.describe(
        player=marked("Whose seat"), to=marked("Who is to take it; else the computer")
    )
    async def replace(
        interaction: discord.Interaction, player: Text, to: discord.User | None = None
    ) -> None:
        async with answering(interaction) as reply:
            table = await services.tables.in_channel(reply.channel_id)
            seat = typed_seats.read_seat(table, player)
            route = SeatToUser(seat, _heir(to)) if to else SeatToComputer(seat)
            await votes.replace(services, reply, table, route.path)

    async def players(interaction: discord.Interaction, filled: Filled) -> list[Choice]:
        names = typed_seats.seat_names(
            await services.tables.in_channel(interaction.channel_id or 0)
        )
        return [Choice(name, str(seat + 1)) for name, seat in names.items()]

    return [handover, suggest_from(replace, player=players)]


def _heir(user: discord.User) -> int:
    if user.bot:
        message = phrase(
            "A bot account cannot take a seat. Leave out `to` to give it to the computer."
        )
        raise Refusal(ChatReason.NOT_A_PERSON, message)
    return user.id


def _table_commands(services: Services) -> list[Command]:
    @app_commands.command(description=marked("Say how many play in this channel's lobby, and who"))
    @app_commands.describe(
        players=marked("How many are to play; 0 for any number"),
        closed=marked("Let only those join whom you invite"),
        invite=marked("Somebody to call, who can join even if it is closed"),
        remove=marked("Somebody to send away, who cannot join again"),
    )
    async def seats(
        interaction: discord.Interaction,
        players: app_commands.Range[int, 0, 99] | None = None,
        closed: bool | None = None,
        invite: discord.User | None = None,
        remove: discord.User | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            table = await services.tables.in_channel(reply.channel_id)
            guest = None if invite is None else person_id(invite)
            wanted = Arrangement(players, closed, guest, remove.id if remove else None)
            await admission.arrange(services, reply, table, wanted)

    @app_commands.command(
        description=marked("Propose a time for each turn, in the middle of a game")
    )
    @app_commands.describe(pace=marked("From an hour to two weeks, such as 48 hours; or off"))
    async def deadline(interaction: discord.Interaction, pace: Text) -> None:
        async with answering(interaction) as reply:
            table = await services.tables.in_channel(reply.channel_id)
            await votes.deadline(services, reply, table, NewDeadline(TIME.read(pace)).path)

    @app_commands.command(description=marked("Follow this channel's game as a spectator"))
    @app_commands.describe(stop=marked("Stop following it instead"))
    async def follow(interaction: discord.Interaction, stop: bool = False) -> None:
        await press(services, interaction, Verb.UNFOLLOW if stop else Verb.FOLLOW)

    return [seats, suggest_from(deadline, pace=paces), follow]
