"""Which league a command means."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache

from bot.chat.club.leagues import tables
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Choice
from bot.club.leagues.names import title_of
from bot.club.refusals import ClubReason, ClubRefusal
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    either,
    phrase,
)
from rules.core.typed.names import matches
from storage.club.seasons import Outline, Stage
from storage.damage import Damaged, DamagedLeague
from storage.tables.records import TableRecord


async def visible(services: Services, reply: Reply) -> list[Outline]:
    """Return the leagues that somebody may see, the newest first.

    Its own players see a league wherever it is, and the organiser sees all.
    """
    leagues = await services.leagues.on_server(reply.guild_id)
    entered, sees = await services.leagues.entered_by(reply.person.id), cache(reply.sees)
    return [
        e for e in leagues if reply.manages_server or e.id in entered or sees(e.season.parent_id)
    ]


async def suggestions(services: Services, reply: Reply) -> list[Choice]:
    """Only the games of a league that is being played tell how far it has come."""
    leagues = await visible(services, reply)
    seasons = {each.id: each.season for each in leagues}
    playing = [each for each in leagues if each.season.stage is Stage.PLAYING]
    seasons |= {each.id: each.season async for each in services.leagues.in_full(playing)}
    return [
        Choice(f"{title_of(season)} (#{id_}, {tables.progress(season)})", f"#{id_}")
        for id_, season in seasons.items()
    ]


async def game_here(services: Services, reply: Reply) -> TableRecord | None:
    with suppress(Refusal, Damaged):
        return (await services.tables.in_channel(reply.channel_id)).record
    return None


def _named(leagues: list[Outline], typed: str) -> list[Outline]:
    """A league's bare name stands for all its seasons."""
    if numbered := [league for league in leagues if typed == f"#{league.id}"]:
        return numbered
    called = {league.id: {league.season.name, title_of(league.season)} for league in leagues}
    names = matches(typed, {name for each in called.values() for name in each}) or [typed]
    return [league for league in leagues if called[league.id].intersection(names)]


def _one_a_season(leagues: list[Outline], entered: Collection[int]) -> list[Outline]:
    """Of a season's divisions, keep the person's own, or else the highest."""
    kept: dict[int, Outline] = {}
    for league in leagues:
        other = kept.get(league.season_id)
        if other is None or other.id not in entered:
            kept[league.season_id] = league
    return list(kept.values())


async def meant(services: Services, reply: Reply, typed: str) -> Outline:
    """Return the league that is typed. Else this thread's or channel's, one's own, or the only."""
    leagues = await visible(services, reply)
    if typed := typed.strip():
        leagues = _named(leagues, typed)
    elif (here := await game_here(services, reply)) and here.league_id:
        leagues = [each for each in leagues if each.id == here.league_id] or leagues
        with suppress(Refusal):
            services.leagues.by_id(here.league_id)  # If it is damaged, no other is meant.
    entered = await services.leagues.entered_by(reply.person.id)
    leagues = _one_a_season(leagues, entered)
    if not leagues:
        if damaged := await services.leagues.damaged_on(reply.guild_id):
            raise DamagedLeague(next((n for n in damaged if typed == f"#{n}"), damaged[0]))
        raise ClubRefusal(ClubReason.NO_LEAGUE)
    running = [league for league in leagues if league.season.is_open]
    nearby = [league for league in running if league.season.channel_id == reply.channel_id]
    own = [each for each in running if each.id in entered]
    for found in (nearby, own, running or leagues[:1]):
        if len(found) == 1:
            return found[0]
    which = either(tables.bold_title(league.season) for league in running)
    raise Refusal(ChatReason.UNSUITABLE, phrase("Say which `league`: {leagues}.", leagues=which))
