"""Opening a league."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

import discord

from bot.chat.features import house_rules, opening
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.posts.troubles import REMEDIES
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.table.changes.rulings import check_moderator
from bot.table.changes.terms import check_size
from bot.table.deadlines import pace
from bot.table.options import all_options, typed_options, with_pack
from rules.core.options import settle
from rules.core.refusal import Refusal
from storage.errands import Kind
from storage.records import Terms
from storage.seasons import Format, Season


class Plan(NamedTuple):
    """As the organiser gave it."""

    name: str
    game: str
    format: Format
    pace: str
    options: str
    players: int | None
    rounds: int | None
    places: int
    sign_up_days: int
    hints: bool | None
    terms: Terms
    pack: discord.Attachment | None
    saved_pack: str


async def found(services: Services, reply: Reply, plan: Plan) -> None:
    check_moderator(reply.person)
    guild_id = opening.check_for_threads(services, reply)
    await reply.hold()
    await services.tables.check_room_on(guild_id)
    league = await services.leagues.found(guild_id, await _season(services, reply, plan))
    trouble = await services.errands.do(Kind.BULLETIN, league.id)
    services.errands.wake(guild_id)
    text = "Sign-up is open, below. From here on I run the league, and you need do nothing."
    if trouble is not None:
        text = f"The league is saved, but its post could not be sent. {REMEDIES[trouble]}"
    await reply.tell(Message(text))


async def _season(services: Services, reply: Reply, plan: Plan) -> Season:
    offering = services.clubs.offering(reply.guild_id, plan.game)
    usual = {**offering.settings, "time": offering.usual_pace}
    settings = settle(all_options(offering.game), typed_options(plan.options), over=usual)
    settings = opening.with_wishes(settings, plan.pace, None)
    pack = await house_rules.chosen(services, reply, offering.game, plan.pack, plan.saved_pack)
    settings = with_pack(offering.game, settings, pack)
    hints = settings["hints"] == "on" if plan.hints is None else plan.hints
    check_size(offering.game, settings, plan.players)
    fewest = offering.game.seats(settings)[0]
    teams = _teams(offering.game.roles(settings, plan.players or fewest))
    _check(plan, settings["time"], fewest, teams)
    return Season(
        " ".join(plan.name.split()),
        reply.channel_id,
        reply.parent_id,
        offering.game.id,
        settings | {"hints": "on" if hints else "off"},
        plan.format,
        plan.players or fewest,
        fewest,
        plan.places,
        (discord.utils.utcnow() + timedelta(days=plan.sign_up_days)).timestamp(),
        plan.terms,
        plan.rounds,
        teams,
    )


def _teams(roles: Sequence[str]) -> int:
    """Seats that share a role are a team. Return 1 if there are none."""
    return len(set(roles)) if len(set(roles)) < len(roles) else 1


def _check(plan: Plan, time: str, fewest: int, teams: int) -> None:
    faults = {
        "A league needs a name.": not plan.name.strip(),
        "A league needs a deadline, or one absent player would stop it.": time == pace.OFF,
        "`rounds` is for a Swiss. The others take as many as they need.": (
            plan.rounds and plan.format is not Format.SWISS
        ),
        "`places` must be enough for one game.": plan.places < (plan.players or fewest),
        f"`players` must make {teams} teams of one size.": (plan.players or fewest) % teams,
    }
    for message, faulty in faults.items():
        if faulty:
            raise Refusal(ChatReason.UNSUITABLE, message)
