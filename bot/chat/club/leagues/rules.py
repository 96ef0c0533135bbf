"""A league's rules, in words."""

from bot.chat.club import offers
from bot.chat.messages import wording
from bot.chat.posts import house_rules, round_time
from bot.chat.widgets import Message
from bot.club.leagues.course import FORFEITS
from bot.club.leagues.names import title_of
from bot.table.changes.waking import MISSES
from bot.table.deadlines.accounts import LEAGUE_TIME_OFF
from bot.table.deadlines.clock import DAY
from render.language.words import tr, tr_c, tr_n
from rules.core.game import AnyGame
from rules.core.ruleset import PACK
from rules.core.text.phrases import (
    listed,
    phrase,
    phrase_c,
)
from storage.club.seasons import Format, Season

FORMATS = {
    Format.ROUND_ROBIN: phrase("Round robin"),
    Format.SWISS: phrase_c("kind of league", "Swiss"),
    Format.KNOCKOUT: phrase_c("kind of league", "Knockout"),
}

_ROOM_FOR_HOUSE_RULES = 1800
_FOR_TWO = {
    Format.ROUND_ROBIN: phrase("Everybody plays everybody once."),
    Format.SWISS: phrase(
        "Each round you meet somebody near you in points, and nobody twice if that can be avoided. "
        "With an odd number, one of the last gets a bye, for 1 point, and not a second time."
    ),
    Format.KNOCKOUT: phrase(
        "The loser is out. The best seeds get any byes, and the best left meets the worst. A draw "
        "is played again with seats swapped, and after a second the better seed goes on."
    ),
}
_FOR_MORE = {
    Format.ROUND_ROBIN: phrase("The tables are mixed until everybody has met everybody."),
    Format.SWISS: phrase(
        "Each round you sit with those near you in points, and few that you have met."
    ),
    Format.KNOCKOUT: phrase(
        "The better half of each table goes on, until one table is left, whose winner is champion. "
        "If too few are left for a game, the best of the rest join them. The better seed takes a "
        "tie."
    ),
}


def allowances(season: Season) -> str:
    terms = season.terms
    aids = {
        tr_c("allowance", "take-backs"): terms.take_backs,
        tr_c("allowance", "hints"): season.settings["hints"] == "on",
        "`/away`": terms.absences,
        tr_c("allowance", "pauses"): terms.pauses,
    }
    allowed, barred = (
        listed(aid for aid, on in aids.items() if on is wanted) for wanted in (True, False)
    )
    sentences = [tr("Allowed: {aids}.", aids=allowed)] if allowed else []
    sentences += [tr("Not allowed: {aids}.", aids=barred)] if barred else []
    return " ".join([*sentences, *offers.rating_note(season.settings)])


def page(season: Season, game: AnyGame) -> Message:
    pairing = (_FOR_TWO if season.seats == 2 else _FOR_MORE)[season.format]
    seeds = tr("Seeds go by rating, and seats are shared out evenly.")
    lines = [
        f"## {wording.inert(title_of(season))}",
        f"**{FORMATS[season.format]}.** {pairing} {seeds}",
        _timing(season),
        *_entry(season),
        *_divisions(season),
        _points(season),
        tr(
            "The **tie-break** is Sonneborn–Berger: each opponent's points, times what you scored "
            "against them. Then come the games among those still level, and then most wins. Else "
            "they share the place."
        ),
        tr(
            "**No-shows.** Miss a deadline before your first move, or {misses} in a row later, and "
            "you forfeit that game. Until then the computer makes a turn that you miss. After "
            "{forfeits} forfeits you are withdrawn.",
            misses=MISSES,
            forfeits=FORFEITS,
        ),
        _withdrawing(season),
        _in_its_games(season),
    ]
    if PACK not in season.settings:
        return Message(prompt="\n".join(lines))
    changes, files = house_rules.in_full(game, season.settings, _ROOM_FOR_HOUSE_RULES)
    return Message(prompt="\n".join([*lines, *changes]), files=files)


def round_length(season: Season) -> str:
    return tr_n("A round has {count} day.", "A round has {count} days.", season.round_days)


def _timing(season: Season) -> str:
    if season.format is Format.ROUND_ROBIN:
        return tr("A game opens as soon as its players are free.")
    text = tr("A round begins when the last is over.")
    if season.round_days:
        return f"{text} {round_length(season)} {round_time.ruling(season.seats)}"
    return text


def for_role(season: Season) -> list[str]:
    return [tr("It is for those with {role}.", role=f"<@&{season.role}>")] if season.role else []


def _entry(season: Season) -> list[str]:
    late = tr("Latecomers can sign up until the last round begins, and start with no points.")
    return [*for_role(season), *([late] if season.format is Format.SWISS else [])]


def _divisions(season: Season) -> list[str]:
    if season.division is None:
        return []
    return [
        tr_n(
            "**Divisions.** At the end, {count} player goes up from each, and as many go down.",
            "**Divisions.** At the end, {count} players go up from each, and as many go down.",
            season.division.movers,
        )
    ]


def _points(season: Season) -> str:
    if season.seats == 2:
        return tr("**Points.** A win is 1 point, and a draw ½. An abandoned game is a draw.")
    points = tr(
        "**Points.** First place is 1 point and last 0, with even steps between. Those who tie "
        "share theirs. An abandoned game is a draw."
    )
    if season.teams > 1:
        tables = tr("A table's teams are of one size, and whoever is left over has a bye.")
    else:
        tables = tr("Tables differ by at most one seat.")
    return f"{points} {tables}"


def _withdrawing(season: Season) -> str:
    text = tr(
        "**Withdrawing** forfeits your game. You keep your points and your place, but cannot "
        "be champion."
    )
    if season.seats == 2 and season.format is Format.ROUND_ROBIN:
        return f"{text} {tr('Those whom you have yet to play win by walkover.')}"
    return text


def _in_its_games(season: Season) -> str:
    # Translators: a heading in a league's rules, before what its games allow.
    text = f"**{tr('In its games.')}** {allowances(season)}"
    if not (season.terms.absences or season.terms.pauses):
        return text
    time_off = tr_n(
        "Each player can stop the clock for {count} day a game.",
        "Each player can stop the clock for {count} days a game.",
        int(LEAGUE_TIME_OFF // DAY),
    )
    return f"{text} {time_off}"
