"""A league's public messages: the one for signing up, and a bulletin for each round and the end."""

from bot.chat.address import Address
from bot.chat.club.leagues import rules, tables
from bot.chat.club.routes import LeagueExport, LeagueRules, SignUp, StartLeague, TablePage, Withdraw
from bot.chat.messages import wording
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Button, Message, Tone
from bot.club.leagues.standings import champions, standings
from bot.table.options import changes
from rules.core.text.english import counted, listed, plural
from storage.club.seasons import Format, League, Season, Stage

_ROOM_FOR_NAMES = 1100


def buttons(league: League) -> list[Button[Address]]:
    rules_ = Button("Rules", LeagueRules(league.id).address)
    withdraw = Button("Withdraw", Withdraw(league.id).address, Tone.DANGER)
    table = Button("Table", TablePage(league.id).address)
    if league.season.stage is Stage.SIGN_UP:
        sign_up = Button("Sign up", SignUp(league.id).address, Tone.LEAD)
        return [sign_up, rules_, Button("Start now", StartLeague(league.id).address), withdraw]
    if league.season.stage is Stage.PLAYING:
        return [table, rules_, withdraw]
    export = Button("Export", LeagueExport(league.id).address)
    return [table, rules_, export] if league.season.matches else []


def sign_up(services: Services, league: League) -> Message:
    season, game = league.season, services.kits[league.season.game].game
    options = changes(game, {**season.settings, "hints": "auto"})
    seats = [f"{season.seats} to a game"] if season.seats > 2 else []
    lines = [
        f"## 🏆 {wording.inert(season.name)}",
        " · ".join(dict.fromkeys([tables.game_title(services, season), *seats, *options])),
        rules.allowances(season),
        "",
    ]
    if season.stage is Stage.SIGN_UP:
        entrants = ", ".join(wording.within(tables.names(season), _ROOM_FOR_NAMES)) or "nobody yet"
        lines += [
            f"**Signed up** ({len(season.entrants)} of {season.most_entrants}): {entrants}",
            f"It starts <t:{round(season.starts_at)}:R>, or as soon as it is full.",
        ]
    else:
        state = {Stage.PLAYING: "It is under way", Stage.FINISHED: "It is over"}.get(season.stage)
        players = counted(len(season.entrants), "player", "players")
        lines.append(f"{state}, with {players}." if state else "It was cancelled.")
    return Message(prompt="\n".join(lines), rows=[buttons(league)])


async def bulletin(services: Services, league: League) -> Message:
    season = league.season
    lines, called = _news(season)
    rows = standings(season)[: tables.PAGE]
    if not any(match.places and match.table_id for match in season.matches):
        return Message("\n".join(lines), rows=[buttons(league)], notify=called)
    room = CONTENT_LENGTH - sum(len(line) + 1 for line in lines) - 100
    lines += ["", *wording.within(tables.lines(season, rows), room)]
    if len(rows) < len(season.entrants):
        lines.append(f"-# **Table** has all {len(season.entrants)} players.")
    picture = await tables.picture(services, season, rows)
    return Message("\n".join(lines), rows=[buttons(league)], pictures=[picture], notify=called)


def _news(season: Season) -> tuple[list[str], list[int]]:
    """Return the opening lines, and whom they call. Those who have a game are called to it."""
    name = wording.inert(season.name)
    if season.stage is Stage.CANCELLED:
        why = "Too few have signed up." if season.too_few else "A moderator has ended it."
        games = " Games that have begun can be played out." if season.matches else ""
        return [f"## {name} is cancelled", why + games], []
    if season.stage is Stage.FINISHED:
        winners = champions(season)
        title = plural("is the champion", "share the title", len(winners))
        verdict = (
            f"{_calling(season, winners)} {title}!" if winners else "Nobody is left to win it."
        )
        return [f"## 🏆 {name} is over", verdict], _users(season, winners)
    matches = [match for match in season.matches if match.round == season.round]
    games = counted(sum(match.table_id is not None for match in matches), "game", "games")
    lines = [
        f"## {name}: {tables.progress(season).lower()}",
        f"{games} to play. I call each player to their game's thread.",
    ]
    unplayed = [match for match in matches if match.table_id is None]
    byes = [match.players[0] for match in unplayed if match.is_bye]
    walkovers = [p for m in unplayed if not m.is_bye for p in m.players if p not in m.forfeits]
    if byes:
        worth = ", for 1 point" if season.format is Format.SWISS else ""
        lines.append(f"A bye{worth}: {_calling(season, byes)}.")
    if walkovers:
        lines.append(f"A win by walkover: {_calling(season, walkovers)}.")
    return lines, _users(season, [*byes, *walkovers])


def _users(season: Season, players: list[int]) -> list[int]:
    return [user for player in players if (user := season.entrants[player].user_id) is not None]


def _calling(season: Season, players: list[int]) -> str:
    names, entrants = tables.names(season), season.entrants
    return listed(f"<@{entrants[p].user_id}>" if entrants[p].user_id else names[p] for p in players)
