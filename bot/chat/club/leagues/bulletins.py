"""The errand that brings a league's posts up to date."""

from contextlib import suppress
from dataclasses import replace
from zlib import crc32

from bot.chat.club.leagues import correcting, messages
from bot.chat.club.routes import SignUp
from bot.chat.posts import round_time
from bot.chat.posts.troubles import unless_refused
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.club.leagues import corrections, course
from bot.club.leagues.round_time import warnings_told
from bot.table.outbox import Trouble, Undelivered
from storage.club.seasons import League, Stage
from storage.damage import Damaged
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
    season = league.season
    if league.id == league.season_id:
        await _sign_up(services, league, tried)
    if season.to_invite:
        await _invite(services, league)
    for user_id in season.removed:
        nonce = f"out-{league.id}-{crc32(str(user_id).encode())}"
        await _send(services, season.channel_id, messages.removal(season, user_id), nonce)
        await services.leagues.change(league.id, course.removal_told, user_id)
    for number in range(season.corrections_told, len(season.corrections)):
        message = await correcting.announcement(services, league, season.corrections[number])
        await _publish(services, league, message, f"{league.id}-c{number}")
        await services.leagues.change(league.id, corrections.told, number + 1)
    if league.posted < season.bulletins:
        bulletin = await messages.bulletin(services, league)
        await _publish(services, league, bulletin, f"{league.id}-{season.bulletins}")
        await services.leagues.set_posted(league.id, season.bulletins)
    if season.to_warn:
        await _warn(services, league)


async def _sign_up(services: Services, league: League, tried: float | None) -> None:
    season, channels = league.season, services.channels
    sign_up = messages.sign_up(services, league)
    if league.message_id is None:
        found = tried and await channels.find(season.channel_id, [SignUp(league.id).address], tried)
        sent = found or await channels.send(season.channel_id, sign_up, f"league-{league.id}")
        await services.leagues.set_message(league.id, sent)
    elif season.stage is Stage.SIGN_UP or league.posted < season.bulletins:
        with unless_refused():
            await channels.edit(season.channel_id, league.message_id, sign_up)


async def _invite(services: Services, league: League) -> None:
    """Call those who saw the last season out, and are still welcome on the server."""
    guild_id = league.guild_id
    called = [
        entrant.user_id
        for last in await services.leagues.season_before(league)
        for entrant in last.season.entrants
        if entrant.user_id and not entrant.withdrawn
        if not services.company.is_barred(guild_id, entrant.user_id)
        if not await services.directory.has_left(guild_id, entrant.user_id)
    ]
    if called and league.season.stage is Stage.SIGN_UP:
        invitation = messages.invitation(league, called)
        await _send(services, league.season.channel_id, invitation, f"again-{league.id}")
    await services.leagues.change(league.id, course.invitation_told)


async def _warn(services: Services, league: League) -> None:
    season = league.season
    async for index, table in services.leagues.games.on_the_clock(season):
        if table.id in season.to_warn:
            match = season.matches[index]
            with unless_refused(), suppress(Damaged):
                await services.channels.send(
                    table.record.channel_id,
                    round_time.warning(season, match, table),
                    f"time-{table.id}-{match.warnings}",
                )
            await services.leagues.change(league.id, warnings_told, [table.id])
    await services.leagues.change(league.id, warnings_told, season.to_warn)


async def _publish(services: Services, league: League, message: Message, nonce: str) -> None:
    """What is said of a finished season goes to the server's channel for results too."""
    season = league.season
    await _send(services, season.channel_id, message, f"league-{nonce}")
    results = services.clubs.settings(league.guild_id).results
    if season.stage is Stage.FINISHED and results and results != season.channel_id:
        with unless_refused():
            await _send(services, results, replace(message, notify=()), f"title-{nonce}")


async def _send(services: Services, channel_id: int, message: Message, nonce: str) -> None:
    """A post that Discord rejects would be rejected for ever, and `/league table` has it all."""
    try:
        await services.channels.send(channel_id, message, nonce)
    except Undelivered as error:
        if error.trouble is Trouble.NO_UPLOADS:
            await services.channels.send(channel_id, replace(message, pictures=()), nonce)
        elif error.trouble is not Trouble.REJECTED:
            raise
