"""A league's public messages: the one for signing up, and a bulletin for each round and the end."""

from bot.chat.address import Address
from bot.chat.club.leagues import knockouts, rules, tables
from bot.chat.club.routes import LeagueExport, LeagueRules, SignUp, StartLeague, TablePage, Withdraw
from bot.chat.messages import wording
from bot.chat.posts import house_rules
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Button, Message, Tone
from bot.club.leagues.standings import champions, standings
from bot.table.options import changes
from render.language.words import tr, tr_c, tr_n
from rules.core.ruleset import PACK
from rules.core.text.phrases import (
    Words,
    listed,
)
from storage.club.seasons import Format, League, Season, Stage

_ROOM_FOR_NAMES, _ROOM_FOR_TIES = 1100, 450


def buttons(league: League) -> list[Button[Address]]:
    rules_ = Button(tr("Rules"), LeagueRules(league.id).address)
    withdraw = Button(tr_c("from a league", "Withdraw"), Withdraw(league.id).address, Tone.DANGER)
    table = Button(tr_c("league", "Table"), TablePage(league.id).address)
    if league.season.stage is Stage.SIGN_UP:
        sign_up = Button(tr("Sign up"), SignUp(league.id).address, Tone.LEAD)
        return [sign_up, rules_, Button(tr("Start now"), StartLeague(league.id).address), withdraw]
    if league.season.stage is Stage.PLAYING:
        return [table, rules_, withdraw]
    export = Button(tr_c("a button", "Export"), LeagueExport(league.id).address)
    return [table, rules_, export] if league.season.matches else []


def sign_up(services: Services, league: League) -> Message:
    season, game = league.season, services.kits[league.season.game].game
    # Its pack, its hints and its rating have lines of their own.
    plain = {name: value for name, value in season.settings.items() if name != PACK}
    options = changes(game, plain | {"hints": "auto", "rated": "on"})
    # Translators: how many players sit at each game.
    seats = [tr("{seats} to a game", seats=season.seats)] if season.seats > 2 else []
    lines = [
        f"## 🏆 {wording.inert(season.name)}",
        " · ".join(dict.fromkeys([tables.game_title(services, season), *seats, *options])),
        *([house_rules.heading(season.settings)] if PACK in season.settings else []),
        rules.allowances(season),
        "",
        *_state(season),
    ]
    return Message(prompt="\n".join(lines), rows=[buttons(league)])


def _state(season: Season) -> list[str]:
    players = len(season.entrants)
    match season.stage:
        case Stage.SIGN_UP:
            tally = tr(
                "**Signed up** ({players} of {places})",
                players=players,
                places=season.most_entrants,
            )
            names = ", ".join(wording.within(tables.names(season), _ROOM_FOR_NAMES))
            start = f"<t:{round(season.starts_at)}:R>"
            return [
                f"{tally}: {names}" if names else tally,
                # Translators: Discord shows {when} as "in 5 hours".
                tr("It starts {when}, or as soon as it is full.", when=start),
            ]
        case Stage.PLAYING:
            return [
                tr_n(
                    "It is under way, with {count} player.",
                    "It is under way, with {count} players.",
                    players,
                )
            ]
        case Stage.FINISHED:
            return [
                tr_n(
                    "It is over, with {count} player.", "It is over, with {count} players.", players
                )
            ]
    return [tr("It was cancelled.")]


def removal(season: Season, user_id: int) -> Message:
    text = tr(
        "A moderator has withdrawn {player} from {league}.",
        player=f"<@{user_id}>",
        league=wording.bold(season.name),
    )
    return Message(text, notify=[user_id])


async def bulletin(services: Services, league: League) -> Message:
    season = league.season
    lines, called = news(season)
    rows = standings(season)[: tables.PAGE]
    if not any(match.places and match.table_id for match in season.matches):
        return Message("\n".join(lines), rows=[buttons(league)], notify=called)
    room = CONTENT_LENGTH - sum(len(line) + 1 for line in lines) - 100
    lines += ["", *wording.within(tables.lines(season, rows), room)]
    if len(rows) < len(season.entrants):
        lines.append(
            "-# "
            + tr_n(
                "**Table** has the {count} player.",
                "**Table** has all {count} players.",
                len(season.entrants),
            )
        )
    picture = await tables.picture(services, season, rows)
    return Message("\n".join(lines), rows=[buttons(league)], pictures=[picture], notify=called)


def news(season: Season) -> tuple[list[str], list[int]]:
    """Return a bulletin's opening lines, and whom they call. Those with a game are called to it."""
    if season.stage is Stage.CANCELLED:
        return _cancellation(season), []
    lines, called = _ending(season) if season.stage is Stage.FINISHED else _round(season)
    lines += wording.within(knockouts.seed_notes(season), _ROOM_FOR_TIES)
    return lines, _users(season, called)


def _cancellation(season: Season) -> list[str]:
    why = [tr("Too few have signed up.") if season.too_few else tr("A moderator has ended it.")]
    why += [tr("Games that have begun can be played out.")] if season.matches else []
    return ["## " + tr("{league} is cancelled", league=wording.inert(season.name)), " ".join(why)]


def _ending(season: Season) -> tuple[list[str], list[int]]:
    heading = "## 🏆 " + tr("{league} is over", league=wording.inert(season.name))
    if not (winners := champions(season)):
        return [heading, tr("Nobody is left to win it.")], []
    who = _calling(season, winners)
    verdict = tr_n(
        "{players} is the champion!", "{players} share the title!", len(winners), players=who
    )
    return [heading, verdict], winners


def _round(season: Season) -> tuple[list[str], list[int]]:
    matches = [match for match in season.matches if match.round == season.round]
    unplayed = [match for match in matches if match.table_id is None]
    lines = [
        f"## {wording.inert(season.name)}: {tables.progress(season)}",
        tr_n(
            "{count} game to play. I call its players to its thread.",
            "{count} games to play. I call each player to their game's thread.",
            len(matches) - len(unplayed),
        ),
    ]
    byes = [match.players[0] for match in unplayed if match.is_bye]
    walkovers = [p for m in unplayed if not m.is_bye for p in m.players if p not in m.forfeits]
    if byes and season.format is Format.SWISS:
        lines.append(tr("A bye, for 1 point: {players}.", players=_calling(season, byes)))
    elif byes:
        lines.append(tr("A bye: {players}.", players=_calling(season, byes)))
    if walkovers:
        lines.append(tr("A win by walkover: {players}.", players=_calling(season, walkovers)))
    return lines, [*byes, *walkovers]


def _users(season: Season, players: list[int]) -> list[int]:
    return [user for player in players if (user := season.entrants[player].user_id) is not None]


def _calling(season: Season, players: list[int]) -> Words:
    names, entrants = tables.names(season), season.entrants
    return listed(f"<@{entrants[p].user_id}>" if entrants[p].user_id else names[p] for p in players)
