"""Opening a league."""

from typing import NamedTuple

import discord

from bot.chat.features.lobby import house_rules, opening, venues
from bot.chat.messages.reply import Reply
from bot.chat.posts.troubles import remedy
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.club.leagues.founding import Plan, season_of
from bot.club.settings import Offering
from bot.table.changes.rulings import check_moderator
from bot.table.options import all_options, typed_options, with_pack
from render.language.words import tr
from rules.core.options import settle
from storage.club.seasons import League, Stage
from storage.errands import Kind


class GameChoice(NamedTuple):
    """What a league plays, as the organiser typed it."""

    game: str
    pace: str
    options: str
    hints: bool | None
    pack: discord.Attachment | None
    saved_pack: str


async def found(services: Services, reply: Reply, plan: Plan, choice: GameChoice) -> None:
    check_moderator(reply.person)
    guild_id = venues.check_for_threads(services, reply)
    await reply.hold()
    await services.tables.check_room_on(guild_id)
    game, settings = await _offering(services, reply, choice)
    season = season_of(plan, game, settings, discord.utils.utcnow())
    await _announce(services, reply, await services.leagues.found(guild_id, season))


async def found_next(services: Services, reply: Reply, last: League) -> None:
    check_moderator(reply.person)
    await services.tables.check_room_on(last.guild_id)
    await _announce(services, reply, await services.leagues.found_next(last))


async def _announce(services: Services, reply: Reply, league: League) -> None:
    trouble = await services.errands.do(Kind.BULLETIN, league.id)
    services.errands.wake(league.guild_id)
    if trouble is not None:
        advice = remedy(trouble, in_a_thread=reply.in_a_thread)
        text = f"{tr('The league is saved, but its post could not be sent.')} {advice}"
    elif services.leagues.by_id(league.id).season.stage is Stage.CANCELLED:
        text = tr(
            "Discord refuses the league's post, so there is no league. This server's AutoMod may "
            "be the cause: try another name."
        )
    elif league.season.follows is not None:
        text = tr(
            "Sign-up for the next season is open in {channel}, and I call back those who played.",
            channel=f"<#{league.season.channel_id}>",
        )
    else:
        text = tr("Sign-up is open, below. From here on I run the league, and you need do nothing.")
    await reply.tell(Message(text))


async def _offering(services: Services, reply: Reply, choice: GameChoice) -> Offering:
    offering = services.clubs.offering(reply.guild_id, choice.game)
    game, usual = offering.game, {**offering.settings, "time": offering.usual_pace}
    settings = settle(all_options(game), typed_options(choice.options), over=usual)
    settings = opening.with_pace_and_rating(settings, choice.pace, None)
    pack = await house_rules.chosen(services, reply, game, choice.pack, choice.saved_pack)
    settings = with_pack(game, settings, pack)
    hints = settings["hints"] == "on" if choice.hints is None else choice.hints
    return Offering(game, settings | {"hints": "on" if hints else "off"})
