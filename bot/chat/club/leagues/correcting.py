"""A moderator corrects a result: choosing the game and its places, and what the league is told."""

from collections.abc import Sequence

from bot.chat.address import NO_TABLE, Address, Sure, Verb
from bot.chat.club.leagues import messages, tables
from bot.chat.club.routes import (
    CorrectionRoute,
    NewResult,
    NextPlace,
    ResultOf,
    ResultsOf,
    ResultsPage,
)
from bot.chat.messages.confirming import asking
from bot.chat.messages.reply import Reply
from bot.chat.posts import cards
from bot.chat.routes import Route
from bot.chat.services import Services
from bot.chat.widgets import MENU_LENGTH, Button, Choice, Menu, Message, Offer, Tone, paged_menu
from bot.club.leagues import corrections
from bot.club.leagues.knockout import is_replay
from bot.club.refusals import LeagueReason
from bot.table.changes.rulings import check_moderator
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from storage.club.seasons import Correction, Format, League, Match, Season, Stage
from storage.tables.records import TableRecord

_CLUB = Address(NO_TABLE, Verb.CLUB)


async def do(services: Services, reply: Reply, league: League, route: CorrectionRoute) -> None:
    check_moderator(reply.person)
    match route:
        case ResultsPage() | ResultsOf():
            await reply.show(_choosing(league, route))
        case ResultOf():
            await reply.show(_game(league, route))
        case NextPlace():
            await reply.show(_placing(league, route, reply.person.id))
        case NewResult() if not route.sure:
            await reply.show(_question(league, route, reply.person.id))
        case NewResult():
            await services.leagues.change(league.id, _corrected, route, reply.person.id)
            channel = f"<#{league.season.channel_id}>"
            await reply.show(Message(tr("Done. I am announcing it in {channel}.", channel=channel)))


def first_step(league: League, here: TableRecord | None) -> CorrectionRoute:
    """In a game's own thread there is no need to choose it."""
    season = league.season
    for index in corrections.correctable(season):
        if here and season.matches[index].table_id == here.id:
            return ResultOf(league.id, index, len(season.corrections))
    return ResultsPage(league.id)


def _choosing(league: League, route: ResultsPage | ResultsOf) -> Message:
    season, names = league.season, tables.plain_names(league.season)
    if not (games := corrections.correctable(season)):
        message = phrase("No game has a result yet. `/club award` ends one that is running.")
        raise Refusal(LeagueReason.NO_RESULT, message)
    if isinstance(route, ResultsOf):
        player = route.player
        own = [index for index in games if player in season.matches[index].players] or games
        offers = [_offer(league, index, names) for index in own]
        menu = paged_menu(
            tr("Which game?"), offers, route.page, lambda n: ResultsOf(league.id, player, n)
        )
    elif len(games) <= MENU_LENGTH:
        offers = [_offer(league, index, names) for index in games]
        menu = paged_menu(tr("Which game?"), offers, 0, lambda n: ResultsPage(league.id, n))
    else:
        players = {player for index in games for player in season.matches[index].players}
        by_name = sorted(players, key=lambda player: names[player].casefold())
        offers = [Offer(names[player], ResultsOf(league.id, player)) for player in by_name]
        menu = paged_menu(
            tr("Whose game?"), offers, route.page, lambda n: ResultsPage(league.id, n)
        )
    text = tr("Correct a result of {league}.", league=tables.bold_title(season))
    return Message(text, rows=[menu.under(_CLUB)])


def _offer(league: League, index: int, names: Sequence[str]) -> Offer[Route]:
    season = league.season
    match = season.matches[index]
    route = ResultOf(league.id, index, len(season.corrections))
    return Offer(_pairing(season, match, names), route, _result(match, names))


def _pairing(season: Season, match: Match, names: Sequence[str]) -> str:
    players = cards.players([names[player] for player in match.players])
    if season.format is Format.ROUND_ROBIN:
        return players
    if is_replay(season, match):
        return tr("{players}, replay in round {round}", players=players, round=match.round)
    return tr("{players}, round {round}", players=players, round=match.round)


def _result(match: Match, names: Sequence[str]) -> str:
    if len(match.forfeits) == len(match.players):
        return tr("Everybody forfeits")
    if max(match.places) == 1:
        return tr("A draw")
    ranked = sorted(zip(match.places, match.players, strict=True))
    if len(ranked) == 2:
        return tr("{player} wins", player=names[ranked[0][1]])
    return ", ".join(f"{place}. {names[player]}" for place, player in ranked)


def _game(league: League, route: ResultOf) -> Message:
    season, key = league.season, (league.id, route.game, route.seen)
    match = corrections.game_at(season, route.game, route.seen)
    names, nobody = tables.plain_names(season), "0" * len(match.players)
    text = f"{_heading(season, match)}\n{tr('What should it be?')}"
    void = Button(tr("Everybody forfeits"), NewResult(*key, nobody).address)
    if len(match.players) > 2:
        return Message(text, rows=[_next_place(league, NextPlace(*key, nobody)), [void]])
    wins = [
        Button(tr("{player} wins", player=names[player]), NewResult(*key, places).address)
        for player, places in zip(match.players, ("12", "21"), strict=True)
    ]
    draw = [Button(tr("A draw"), NewResult(*key, "11").address)]
    return Message(
        text, rows=[wins, [*(draw if corrections.allows_a_draw(season, match) else []), void]]
    )


def _heading(season: Season, match: Match) -> str:
    names = tables.names(season)
    return f"**{_pairing(season, match, names)}**: {_result(match, names)}"


def _best_left(places: str) -> int:
    return 1 + len(places) - places.count("0")


def _next_place(league: League, route: NextPlace) -> Menu[Address]:
    names, match = tables.plain_names(league.season), league.season.matches[route.game]
    seats = enumerate(zip(match.players, route.places, strict=False))
    choices = [Choice(names[player], str(seat)) for seat, (player, place) in seats if place == "0"]
    ask = tr("Place {place}: pick all who share it", place=_best_left(route.places))
    return Menu(ask, route.address, choices, len(choices))


def _placing(league: League, route: NextPlace, user_id: int) -> Message:
    key = league.id, route.game, route.seen
    match, best = corrections.game_at(league.season, *key[1:]), str(_best_left(route.places))
    places = "".join(best if n in route.seats else old for n, old in enumerate(route.places))
    if places.count("0") <= 1:
        places = places.replace("0", str(len(places)))
        return _question(league, NewResult(*key, places), user_id)
    text = f"{_heading(league.season, match)}\n{tr('Who comes next?')}"
    return Message(text, rows=[_next_place(league, NextPlace(*key, places))])


def _corrected(season: Season, route: NewResult, user_id: int) -> Season:
    places = [int(place) for place in route.places if place != "0"]
    return corrections.correct(season, route.game, places, route.seen, user_id)


def _question(league: League, route: NewResult, user_id: int) -> Message:
    season = _corrected(league.season, route, user_id)
    lines = [
        tr("Correct this result? That is announced."),
        *_account(season, season.corrections[-1]),
    ]
    if season.stage is Stage.FINISHED and season.format is not Format.KNOCKOUT:
        lines.append(tr("A next season's divisions follow, unless it has started."))
    lines.append(
        tr("Ratings do not change. `/club strike` in the game's thread takes it out of them.")
    )
    sure = NewResult(league.id, route.game, route.seen, route.places, (Sure(),))
    yes = Button(tr("Yes, correct it"), sure.address, Tone.COMMIT)
    return asking(NO_TABLE, "\n".join(lines), [yes])


def _account(season: Season, correction: Correction) -> list[str]:
    names, after = tables.names(season), correction.after
    players = cards.players([names[player] for player in after.players])
    lines = [
        tr(
            "{players}: **{result}**. It was: {earlier}.",
            players=players,
            result=_result(after, names),
            earlier=_result(correction.before, names),
        )
    ]
    for coming, going in correction.swaps:
        lines.append(
            tr(
                "{player} goes on in place of {other}.",
                player=f"**{names[coming]}**",
                other=f"**{names[going]}**",
            )
        )
    if correction.called_off:
        lines.append(tr("The unfinished game that followed from the old result is called off."))
    if correction.too_late:
        lines.append(tr("The later rounds stand as they were paired."))
    return lines


async def announcement(services: Services, league: League, correction: Correction) -> Message:
    season, called = league.season, list(correction.after.players)
    who = tr(
        "A moderator has corrected a game of {players}.", players=messages.calling(season, called)
    )
    lines = ["## " + tr("{league}: a correction", league=tables.title(season)), who]
    if correction.by_a_player:
        lines[-1] += " " + tr("That moderator played in it.")
    lines += _account(season, correction)
    if season.stage is Stage.FINISHED:
        lines += messages.outcome(season)[0]
    lines.append("-# " + tr("A correction changes no rating."))
    return await messages.with_table(services, league, lines, messages.users(season, called))
