"""`/league`."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.chat.club.leagues import actions, choosing, correcting, founding, seasons
from bot.chat.club.leagues.rules import FORMATS
from bot.chat.club.routes import (
    CancelLeague,
    LeagueExport,
    LeagueRoute,
    LeagueRules,
    NextSeason,
    SignUp,
    StartLeague,
    TablePage,
    Withdraw,
)
from bot.chat.controls import Command, Text
from bot.chat.features.lobby import house_rules
from bot.chat.messages.arguments import ON_SERVERS, Players, choice, game_choices, paces
from bot.chat.messages.errors import answering
from bot.chat.messages.reply import Reply
from bot.chat.messages.suggestions import Filled, suggest_from
from bot.chat.services import Services
from bot.chat.widgets import Choice
from bot.club.leagues.course import MOST_ENTRANTS
from bot.club.leagues.divisions import MOST as MOST_DIVISIONS
from bot.club.leagues.founding import Plan
from rules.core.text.phrases import (
    marked,
)
from storage.club.seasons import Format
from storage.tables.seats import Terms

_PLAIN: dict[str, tuple[Callable[[int], LeagueRoute], str]] = {
    "join": (SignUp, marked("Sign up for a league")),
    "table": (TablePage, marked("A league's table, as a picture and as text")),
    "rules": (LeagueRules, marked("How a league pairs and scores, and what it allows")),
    "export": (LeagueExport, marked("A season's table and games, as CSV files")),
    "start": (StartLeague, marked("As a moderator, close the sign-up and start now")),
    "cancel": (CancelLeague, marked("As a moderator, end a league with no champion")),
    "next": (NextSeason, marked("As a moderator, open a finished league's next season")),
}
_WHICH = marked("Which league, if it is not plain")


def league_group(services: Services) -> app_commands.Group:
    group = app_commands.Group(
        name="league",
        description=marked("Run a league, or play in one"),
        allowed_contexts=ON_SERVERS,
    )

    async def leagues(interaction: discord.Interaction, filled: Filled) -> list[Choice]:
        return await choosing.suggestions(services, Reply(interaction))

    def plain(name: str, route: Callable[[int], LeagueRoute], description: str) -> Command:
        @app_commands.command(name=name, description=description)
        @app_commands.describe(league=_WHICH)
        async def command(interaction: discord.Interaction, league: Text = "") -> None:
            async with answering(interaction) as reply:
                meant = await choosing.meant(services, reply, league)
                await actions.do(services, reply, route(meant.id))

        return suggest_from(command, league=leagues)

    @app_commands.command(description=marked("Leave a league"))
    @app_commands.describe(league=_WHICH, player=marked("As a moderator, whom to withdraw"))
    async def withdraw(
        interaction: discord.Interaction, league: Text = "", player: discord.User | None = None
    ) -> None:
        async with answering(interaction) as reply:
            meant = await choosing.meant(services, reply, league)
            await actions.do(services, reply, Withdraw(meant.id, player.id if player else 0))

    @app_commands.command(description=marked("As a moderator, correct the result of a game"))
    @app_commands.describe(league=_WHICH)
    async def correct(interaction: discord.Interaction, league: Text = "") -> None:
        async with answering(interaction) as reply:
            meant = services.leagues.by_id((await choosing.meant(services, reply, league)).id)
            here = await choosing.game_here(services, reply)
            await actions.do(services, reply, correcting.first_step(meant, here))

    @app_commands.command(
        name="list", description=marked("This server's leagues, with their champions")
    )
    async def list_(interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await seasons.show(services, reply)

    others = [plain(name, *each) for name, each in _PLAIN.items()]
    others += [suggest_from(withdraw, league=leagues), suggest_from(correct, league=leagues)]
    for command in [_new(services), *others, list_]:
        group.add_command(command)
    return group


def _new(services: Services) -> Command:
    @app_commands.command(description=marked("As a moderator, open a league in this channel"))
    @app_commands.describe(
        name=marked("What it is called"),
        game=marked("Which game it plays"),
        format_=marked("How it pairs its players"),
        pace=marked(
            "The time for each turn, from an hour to two weeks; else the server's, or a day"
        ),
        options=marked("The game's options, such as bouts=3, specials=low"),
        players=marked("How many play in one game; else as few as can"),
        rounds=marked("How many rounds a Swiss has; else enough to find a winner"),
        places=marked(
            "It starts as soon as so many have signed up; else at the most that it can take"
        ),
        sign_up_days=marked("Or else it starts after so many days; 7 if left out"),
        pauses=marked("Whether a player may pause a game; not if left out"),
        away=marked("Whether /away stops a player's clock; it does if left out"),
        hints=marked(
            "Whether its games have hints, and so are unrated; else as the server's defaults say"
        ),
        take_backs=marked("Whether moves can be taken back; they can if left out"),
        role=marked("The role that it takes to sign up; else anybody can"),
        round_days=marked(
            "The days for a round of a Swiss or knockout, or 0 for no limit; else by the pace"
        ),
        divisions=marked("How many divisions it has; else one, and from season 2 as many as fit"),
        **house_rules.OPTIONS,
    )
    @app_commands.rename(format_="format")
    @app_commands.choices(
        game=game_choices(services.kits),
        format_=[choice(title, f.value) for f, title in FORMATS.items()],
    )
    async def new(
        interaction: discord.Interaction,
        name: app_commands.Range[str, 1, 50],
        game: str,
        format_: str,
        pace: Text = "",
        options: Text = "",
        players: Players | None = None,
        rounds: app_commands.Range[int, 1, 20] | None = None,
        places: app_commands.Range[int, 2, MOST_ENTRANTS] = MOST_ENTRANTS,
        sign_up_days: app_commands.Range[int, 1, 60] = 7,
        pauses: bool = False,
        away: bool = True,
        hints: bool | None = None,
        take_backs: bool = True,
        role: discord.Role | None = None,
        round_days: app_commands.Range[int, 0, 365] | None = None,
        divisions: app_commands.Range[int, 1, MOST_DIVISIONS] | None = None,
        pack: discord.Attachment | None = None,
        saved_pack: Text = "",
    ) -> None:
        choice = founding.GameChoice(game, pace, options, hints, pack, saved_pack)
        async with answering(interaction) as reply:
            plan = Plan(
                name=name,
                channel_id=reply.channel_id,
                parent_id=reply.parent_id,
                format=Format(format_),
                players=players,
                rounds=rounds,
                places=places,
                sign_up_days=sign_up_days,
                terms=Terms(pauses=pauses, absences=away, take_backs=take_backs),
                role=None if role is None or role.is_default() else role.id,
                round_days=round_days,
                divisions=divisions,
            )
            await founding.found(services, reply, plan, choice)

    house_rules.suggesting(services, new, "saved_pack")
    return suggest_from(new, pace=paces)
