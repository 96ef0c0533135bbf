"""`/league list`: a server's seasons with their champions, a page at a time."""

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.club.leagues import choosing, tables
from bot.chat.club.routes import LeaguesFrom, TableOf
from bot.chat.messages import wording
from bot.chat.messages.errors import damaged_league
from bot.chat.messages.reply import Reply
from bot.chat.routes import Route
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Offer, Row, menu_of
from bot.club.leagues.names import title_of
from bot.club.leagues.standings import champions
from render.language.words import tr
from rules.core.text.phrases import listed
from storage.club.seasons import League

PAGE = 10
_ROOM_FOR_CHAMPIONS = 120
_MOST_DAMAGED = 3
"""The most damaged leagues that are shown at a time."""


async def show(services: Services, reply: Reply) -> None:
    await reply.hold()
    page, damaged = await _page(services, reply, 0)
    damaged += await services.leagues.damaged_on(reply.guild_id)
    if page.rows or not damaged:
        await reply.tell(page)
    await _tell_of_damage(reply, damaged)


async def turn_to(services: Services, reply: Reply, first: int) -> None:
    await reply.hold()
    page, damaged = await _page(services, reply, first)
    await reply.show(page)
    await _tell_of_damage(reply, damaged)


async def _tell_of_damage(reply: Reply, damaged: list[int]) -> None:
    for league_id in damaged[:_MOST_DAMAGED]:
        await reply.tell(damaged_league(league_id))


async def _page(services: Services, reply: Reply, first: int) -> tuple[Message, list[int]]:
    """Return a page, and the ids of the leagues that it leaves out since they are damaged."""
    visible = await choosing.visible(services, reply)
    first = first if 0 <= first < len(visible) else 0
    wanted, lines = visible[first : first + PAGE], {}
    offers: list[Offer[Route]] = []
    async for league in services.leagues.in_full(wanted):
        season = league.season
        lines[league.id] = _line(services, league)
        offers.append(Offer(str(title_of(season)), TableOf(league.id), tables.progress(season)))
    menu = menu_of(tr("Open a league…"), offers).under(Address(NO_TABLE, Verb.CLUB))
    rows: list[Row[Address]] = [menu] if offers else []
    if len(visible) > PAGE:
        label = tr("More") if first + PAGE < len(visible) else tr("Back to the top")
        rows.append([Button(label, LeaguesFrom(first + PAGE).address)])
    nothing = tr("This server has had no league. A moderator opens one with `/league new`.")
    page = Message(prompt="\n".join(lines.values()), rows=rows) if rows else Message(nothing)
    return page, [outline.id for outline in wanted if outline.id not in lines]


def _line(services: Services, league: League) -> str:
    season = league.season
    state = tables.progress(season)
    if winners := champions(season):
        names = tables.names(season)
        state = f"🏆 {listed(wording.within([names[p] for p in winners], _ROOM_FOR_CHAMPIONS))}"
    began = [f"<t:{round(season.starts_at)}:D>"] if season.matches else []
    facts = " · ".join([f"#{league.id}", tables.game_title(services, season), *began])
    return f"- {tables.bold_title(season)} ({facts}): {state}"
