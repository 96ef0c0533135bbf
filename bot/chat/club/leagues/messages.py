"""A league's public messages: the one for signing up, and a bulletin for each round and the end."""

from dataclasses import replace

from bot.chat.address import Address
from bot.chat.club.leagues import knockouts, rules, tables
from bot.chat.club.routes import (
    LeagueExport,
    LeagueRules,
    NextSeason,
    SignUp,
    StartLeague,
    TablePage,
    Withdraw,
)
from bot.chat.messages import wording
from bot.chat.posts import house_rules
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Button, Message, Tone
from bot.club.leagues import course, divisions
from bot.club.leagues.names import season_title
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
    season = league.season
    rules_ = Button(tr("Rules"), LeagueRules(league.id).address)
    withdraw = Button(tr_c("from a league", "Withdraw"), Withdraw(league.id).address, Tone.DANGER)
    table = Button(tr_c("league", "Table"), TablePage(league.id).address)
    sign_up = Button(tr("Sign up"), SignUp(league.id).address, Tone.LEAD)
    if season.stage is Stage.SIGN_UP:
        return [sign_up, rules_, Button(tr("Start now"), StartLeague(league.id).address), withdraw]
    if season.stage is Stage.PLAYING:
        late = [replace(sign_up, tone=Tone.PLAIN)] if course.takes_latecomers(season) else []
        return [table, rules_, *late, withdraw]
    export = Button(tr_c("a button", "Export"), LeagueExport(league.id).address)
    onward = [next_season_button(league)] if season.stage is Stage.FINISHED else []
    return [table, rules_, export, *onward] if season.matches else []


def next_season_button(league: League) -> Button[Address]:
    return Button(tr("Next season"), NextSeason(league.id).address)


def sign_up(services: Services, league: League) -> Message:
    season, game = league.season, services.kits[league.season.game].game
    # Its pack, its hints and its rating have lines of their own.
    plain = {name: value for name, value in season.settings.items() if name != PACK}
    options = changes(game, plain | {"hints": "auto", "rated": "on"})
    # Translators: how many players sit at each game.
    seats = [tr("{seats} to a game", seats=season.seats)] if season.seats > 2 else []
    lines = [
        f"## 🏆 {wording.inert(season_title(season))}",
        " · ".join(dict.fromkeys([tables.game_title(services, season), *seats, *options])),
        *([house_rules.heading(season.settings)] if PACK in season.settings else []),
        rules.allowances(season),
        *([rules.round_length(season)] if season.round_days else []),
        *rules.for_role(season),
        "",
        *_state(season),
    ]
    return Message(prompt="\n".join(lines), rows=[buttons(league)])


def _state(season: Season) -> list[str]:
    players = len(season.entrants)
    if season.division:
        count = season.division.count
        return [tr_n("It has {count} division.", "It has {count} divisions.", count)]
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
                *_dividing(season),
            ]
        case Stage.PLAYING if course.takes_latecomers(season):
            return [tr("It is under way, and takes latecomers until its last round begins.")]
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


def _dividing(season: Season) -> list[str]:
    if divisions.count_for(season, season.most_entrants) == 1:
        return []
    if season.follows is None:
        return [tr("It is played in divisions, by rating.")]
    return [
        tr("With enough players it has divisions, by last season. Newcomers start in the lowest.")
    ]


def invitation(league: League, user_ids: list[int]) -> Message:
    text = tr(
        "{players}: to play in {league}, sign up. Nobody is entered without asking.",
        players=" ".join(f"<@{user_id}>" for user_id in user_ids),
        league=tables.bold_title(league.season),
    )
    return Message(text, rows=[buttons(league)[:1]], notify=user_ids)


def removal(season: Season, user_id: int) -> Message:
    text = tr(
        "A moderator has withdrawn {player} from {league}.",
        player=f"<@{user_id}>",
        league=tables.bold_title(season),
    )
    return Message(text, notify=[user_id])


async def bulletin(services: Services, league: League) -> Message:
    return await with_table(services, league, *news(league.season))


async def with_table(
    services: Services, league: League, lines: list[str], called: list[int]
) -> Message:
    """Put the table under some news, once there is a result for it to show."""
    season = league.season
    table = standings(season)
    rows = table[: tables.PAGE]
    if not any(match.places and match.table_id for match in season.matches):
        return Message("\n".join(lines), rows=[buttons(league)], notify=called)
    room = CONTENT_LENGTH - sum(len(line) + 1 for line in lines) - 100
    lines = [*lines, "", *wording.within(tables.lines(season, rows), room)]
    if len(rows) < len(season.entrants):
        lines.append(
            "-# "
            + tr_n(
                "**Table** has the {count} player.",
                "**Table** has all {count} players.",
                len(season.entrants),
            )
        )
    picture = await tables.picture(services, season, rows, champions(season, table))
    return Message("\n".join(lines), rows=[buttons(league)], pictures=[picture], notify=called)


def news(season: Season) -> tuple[list[str], list[int]]:
    """Return a bulletin's opening lines, and whom they call. Those with a game are called to it."""
    if season.stage is Stage.CANCELLED:
        return _cancellation(season), []
    if season.stage is Stage.FINISHED:
        lines, called = outcome(season)
        lines = ["## 🏆 " + tr("{league} is over", league=tables.title(season)), *lines]
    else:
        lines, called = _round(season) if season.fixtures is None else _fixtures(season)
        lines = [f"## {tables.title(season)}: {tables.progress(season)}", *lines]
    lines += wording.within(knockouts.seed_notes(season), _ROOM_FOR_TIES)
    return lines, users(season, called)


def _cancellation(season: Season) -> list[str]:
    why = [tr("Too few have signed up.") if season.too_few else tr("A moderator has ended it.")]
    why += [tr("Games that have begun can be played out.")] if season.matches else []
    return ["## " + tr("{league} is cancelled", league=tables.title(season)), " ".join(why)]


def outcome(season: Season) -> tuple[list[str], list[int]]:
    """Say who has won a finished season and who changes divisions, and return those players too."""
    rows = standings(season)
    winners, (up, down) = champions(season, rows), divisions.movers(season)
    lines = [tr("Nobody is left to win it.")]
    if winners:
        who = calling(season, winners)
        lines = [
            tr_n(
                "{players} is the champion!",
                "{players} share the title!",
                len(winners),
                players=who,
            )
        ]
    if gone := [r.player for r in rows if r.place == 1 and season.entrants[r.player].withdrawn]:
        names = tables.names(season)
        lines.append(
            tr_n(
                "{players} has withdrawn, and cannot take the title.",
                "{players} have withdrawn, and cannot take the title.",
                len(gone),
                players=listed(wording.within([f"**{names[p]}**" for p in gone], _ROOM_FOR_TIES)),
            )
        )
    lines += [tr("Promoted: {players}.", players=calling(season, up))] if up else []
    lines += [tr("Relegated: {players}.", players=calling(season, down))] if down else []
    return lines, list(dict.fromkeys([*winners, *up, *down]))


def _fixtures(season: Season) -> tuple[list[str], list[int]]:
    if season.issued > 1:
        return [], []
    lines = [tr("A game opens as soon as its players are free, and I call them to its thread.")]
    seated = {player for match in season.matches for player in match.players}
    if idle := [player for player in season.active if player not in seated]:
        lines.append(tr("Waiting for a free opponent: {players}.", players=calling(season, idle)))
    return lines, idle


def _round(season: Season) -> tuple[list[str], list[int]]:
    matches = [match for match in season.matches if match.round == season.round]
    byes = [match.players[0] for match in matches if match.is_bye]
    lines = [
        tr_n(
            "{count} game to play. I call its players to its thread.",
            "{count} games to play. I call each player to their game's thread.",
            len(matches) - len(byes),
        )
    ]
    if season.round_days:
        lines[0] += f" {rules.round_length(season)}"
    if byes and season.format is Format.SWISS:
        lines.append(tr("A bye, for 1 point: {players}.", players=calling(season, byes)))
    elif byes:
        lines.append(tr("A bye: {players}.", players=calling(season, byes)))
    return lines, byes


def users(season: Season, players: list[int]) -> list[int]:
    return [user for player in players if (user := season.entrants[player].user_id) is not None]


def calling(season: Season, players: list[int]) -> Words:
    names, entrants = tables.names(season), season.entrants
    return listed(f"<@{entrants[p].user_id}>" if entrants[p].user_id else names[p] for p in players)
