"""Which league a command means."""

from contextlib import suppress

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.club.leagues import tables
from bot.chat.club.routes import TableOf
from bot.chat.messages import wording
from bot.chat.messages.errors import damaged_league
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.routes import Route
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, MENU_LENGTH, Choice, Message, Offer, menu_of
from bot.club.leagues.names import title_of
from bot.club.leagues.standings import champions
from bot.club.refusals import ClubReason, ClubRefusal
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    either,
    listed,
    phrase,
)
from rules.core.typed.names import matches
from storage.club.seasons import League
from storage.damage import Damaged, DamagedLeague
from storage.tables.records import TableRecord

_MOST_DAMAGED = 3
"""The most damaged leagues that are shown at a time."""


async def visible(services: Services, reply: Reply) -> list[League]:
    """Return the leagues that somebody may see, the newest first.

    Its own players see a league wherever it is, and the organiser sees all.
    """
    return [
        league
        for league in await services.leagues.on_server(reply.guild_id)
        if reply.sees(league.season.parent_id)
        or league.season.number_of(reply.person.id) is not None
        or reply.manages_server
    ]


async def suggestions(services: Services, reply: Reply) -> list[Choice]:
    return [
        Choice(
            f"{title_of(each.season)} (#{each.id}, {tables.progress(each.season)})",
            f"#{each.id}",
        )
        for each in await visible(services, reply)
    ]


async def game_here(services: Services, reply: Reply) -> TableRecord | None:
    with suppress(Refusal, Damaged):
        return (await services.tables.in_channel(reply.channel_id)).record
    return None


def _named(leagues: list[League], typed: str) -> list[League]:
    """A league's bare name stands for all its seasons."""
    if numbered := [league for league in leagues if typed == f"#{league.id}"]:
        return numbered
    called = {league.id: {league.season.name, title_of(league.season)} for league in leagues}
    names = matches(typed, {name for each in called.values() for name in each}) or [typed]
    return [league for league in leagues if called[league.id].intersection(names)]


def _one_a_season(leagues: list[League], user_id: int) -> list[League]:
    """Of a season's divisions, keep the person's own, or else the highest."""
    kept: dict[int, League] = {}
    for league in leagues:
        other = kept.get(league.season_id)
        if other is None or other.season.number_of(user_id) is None:
            kept[league.season_id] = league
    return list(kept.values())


async def meant(services: Services, reply: Reply, typed: str) -> League:
    """Return the league that is typed. Else this thread's or channel's, one's own, or the only."""
    leagues = await visible(services, reply)
    if typed := typed.strip():
        leagues = _named(leagues, typed)
    elif (here := await game_here(services, reply)) and here.league_id:
        with suppress(Refusal):
            own = services.leagues.by_id(here.league_id)
            leagues = [own] if own in leagues else leagues
    leagues = _one_a_season(leagues, reply.person.id)
    if not leagues:
        if damaged := await services.leagues.damaged_on(reply.guild_id):
            raise DamagedLeague(next((n for n in damaged if typed == f"#{n}"), damaged[0]))
        raise ClubRefusal(ClubReason.NO_LEAGUE)
    running = [league for league in leagues if league.season.is_open]
    nearby = [league for league in running if league.season.channel_id == reply.channel_id]
    entered = [each for each in running if each.season.number_of(reply.person.id) is not None]
    for found in (nearby, entered, running or leagues[:1]):
        if len(found) == 1:
            return found[0]
    which = either(tables.bold_title(league.season) for league in running)
    raise Refusal(ChatReason.UNSUITABLE, phrase("Say which `league`: {leagues}.", leagues=which))


async def seasons(services: Services, reply: Reply) -> None:
    await reply.hold()
    leagues = await visible(services, reply)
    lines = [line(services, league) for league in leagues]
    damaged = await services.leagues.damaged_on(reply.guild_id)
    if not (lines or damaged):
        lines = [tr("This server has had no league. A moderator opens one with `/league new`.")]
    newest: list[Offer[Route]] = [
        Offer(str(title_of(each.season)), TableOf(each.id), tables.progress(each.season))
        for each in leagues[:MENU_LENGTH]
    ]
    menu = menu_of(tr("Open a league…"), newest).under(Address(NO_TABLE, Verb.CLUB))
    pages = wording.in_pages(lines, CONTENT_LENGTH)
    for number, text in enumerate(pages, 1):
        await reply.tell(Message(text, rows=[menu] if newest and number == len(pages) else []))
    for league_id in damaged[:_MOST_DAMAGED]:
        await reply.tell(damaged_league(league_id))


def line(services: Services, league: League) -> str:
    season = league.season
    state = tables.progress(season)
    if winners := champions(season):
        state = f"🏆 {listed(wording.within([tables.names(season)[p] for p in winners], 200))}"
    began = [f"<t:{round(season.starts_at)}:D>"] if season.matches else []
    facts = " · ".join([f"#{league.id}", tables.game_title(services, season), *began])
    return f"- {tables.bold_title(season)} ({facts}): {state}"
