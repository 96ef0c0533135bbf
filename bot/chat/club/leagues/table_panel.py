"""What **Table** shows: a page of the standings, and the ways onward."""

from bot.chat.address import Address
from bot.chat.club.leagues import knockouts, messages, tables
from bot.chat.club.routes import LeagueExport, LeagueRules, ResultsPage, TablePage
from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone, in_rows
from bot.club.leagues import corrections, round_time
from bot.club.leagues.standings import champions, standings
from render.language.words import tr, tr_c, tr_n
from rules.core.text.phrases import listed
from storage.club.seasons import League, Season, Stage


async def panel(services: Services, reply: Reply, league: League, page: int) -> Message:
    season = league.season
    if not season.matches:
        return messages.sign_up(services, league)
    table = standings(season)
    pages = in_rows(table, len(season.entrants), tables.PAGE)
    rows = pages[page % len(pages)]
    lines = [f"## {tables.title(season)}", f"{tables.progress(season)}."]
    if winners := champions(season, table):
        lines[-1] += f" 🏆 **{listed(tables.names(season)[player] for player in winners)}**"
        lines += knockouts.seed_notes(season)
    elif season.stage is Stage.PLAYING:
        lines[-1] += f" {_still_playing(season, reply.person.id)}"
        lines += await _end_of_round(services, season)
    lines += ["", *tables.lines(season, rows)]
    turning: list[Button[Address]] = []
    if len(pages) > 1:
        following = (page + 1) % len(pages)
        label = tr("More (page {page} of {pages})", page=following + 1, pages=len(pages))
        turning.append(Button(label, TablePage(league.id, following).address, Tone.LEAD))
    turning += [
        Button(tr("Rules"), LeagueRules(league.id).address),
        Button(tr_c("a button", "Export"), LeagueExport(league.id).address),
    ]
    divisions = await services.leagues.divisions_of(league)
    others = [
        Button(tr("Division {number}", number=division.number), TablePage(each.id).address)
        for each in divisions
        if (division := each.season.division) and each.id != league.id
    ]
    buttons = [turning, *in_rows(others, 2)]
    if reply.person.moderator and (tools := await _tools(services, league, divisions)):
        buttons.append(tools)
    picture = await tables.picture(services, season, rows, winners)
    return Message(prompt="\n".join(lines), pictures=[picture], rows=buttons)


def _still_playing(season: Season, user_id: int) -> str:
    running = [match for match in season.matches if not match.places]
    playing = any(season.number_of(user_id) in match.players for match in running)
    text = tr_n(
        "{count} game is still being played.", "{count} games are still being played.", len(running)
    )
    return f"{text} {tr('`/games` leads to yours.')}" if playing else text


async def _end_of_round(services: Services, season: Season) -> list[str]:
    """Each game's time runs from its own start, so the last of them ends the round."""
    ends = [
        (table.now.up + round_time.time_left(season, season.matches[index], table), table)
        async for index, table in services.leagues.games.on_the_clock(season)
    ]
    if not ends:
        return []
    end, table = max(ends, key=lambda each: each[0])
    return [tr("⏳ The round ends {when}.", when=wording.when(table, end))]


async def _tools(
    services: Services, league: League, divisions: list[League]
) -> list[Button[Address]]:
    tools = []
    if corrections.correctable(league.season):
        tools.append(Button(tr("Correct a result"), ResultsPage(league.id).address))
    over = league.season.stage is Stage.FINISHED and not any(d.season.is_open for d in divisions)
    if over and not await services.leagues.season_after(league):
        tools.append(messages.next_season_button(league))
    return tools
