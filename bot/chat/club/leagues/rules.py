"""A league's rules, in words."""

from bot.chat.club import offers
from bot.chat.messages import wording
from bot.chat.posts import house_rules
from bot.chat.widgets import Message
from bot.club.leagues.course import FORFEITS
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
    Format.ROUND_ROBIN: phrase(
        "Everybody plays everybody once. With an odd number, each sits one round out, for no point."
    ),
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
    Format.ROUND_ROBIN: phrase(
        "The tables are mixed each round, until everybody has met everybody."
    ),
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
    seeds = tr(
        "Seeds go by rating, and seats are shared out evenly. A round begins when the last is over."
    )
    lines = [
        f"## {wording.inert(season.name)}",
        f"**{FORMATS[season.format]}.** {pairing} {seeds}",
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
    text = tr("**Withdrawing** forfeits your game. Your results stand, but you cannot be champion.")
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
