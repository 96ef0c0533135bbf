"""The errand that brings a league's posts up to date."""

from dataclasses import replace
from zlib import crc32

from bot.chat.club.leagues import messages
from bot.chat.club.routes import SignUp
from bot.chat.posts.troubles import unless_refused
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.club.leagues import course
from bot.table.outbox import Trouble, Undelivered
from storage.club.seasons import League, Stage
from storage.errands import Errand


async def post(services: Services, errand: Errand) -> None:
    league = services.leagues.by_id(errand.subject)
    try:
        await _post(services, league, errand.first_tried_at)
    except Undelivered as error:
        # Of its posts, only the one for signing up can fail by being rejected.
        if error.trouble not in (Trouble.GONE, Trouble.REJECTED):
            raise
        if league.season.is_open:
            await services.leagues.change(league.id, course.cancel)


async def _post(services: Services, league: League, tried: float | None) -> None:
    season, channels = league.season, services.channels
    number = season.bulletins
    sign_up = messages.sign_up(services, league)
    if league.message_id is None:
        found = tried and await channels.find(season.channel_id, [SignUp(league.id).address], tried)
        sent = found or await channels.send(season.channel_id, sign_up, f"league-{league.id}")
        await services.leagues.set_message(league.id, sent)
    elif season.stage is Stage.SIGN_UP or league.posted < number:
        with unless_refused():
            await channels.edit(season.channel_id, league.message_id, sign_up)
    for user_id in season.removed:
        nonce = f"out-{league.id}-{crc32(str(user_id).encode())}"
        await _send(services, season.channel_id, messages.removal(season, user_id), nonce)
        await services.leagues.change(league.id, course.removal_told, user_id)
    if league.posted < number:
        bulletin, nonce = await messages.bulletin(services, league), f"{league.id}-{number}"
        await _send(services, season.channel_id, bulletin, f"league-{nonce}")
        results = services.clubs.settings(league.guild_id).results
        if season.stage is Stage.FINISHED and results and results != season.channel_id:
            with unless_refused():
                await _send(services, results, replace(bulletin, notify=()), f"title-{nonce}")
        await services.leagues.set_posted(league.id, number)


async def _send(services: Services, channel_id: int, message: Message, nonce: str) -> None:
    """A post that Discord rejects would be rejected for ever, and `/league table` has it all."""
    try:
        await services.channels.send(channel_id, message, nonce)
    except Undelivered as error:
        if error.trouble is Trouble.NO_UPLOADS:
            await services.channels.send(channel_id, replace(message, pictures=()), nonce)
        elif error.trouble is not Trouble.REJECTED:
            raise
