"""A league's rules, in words."""

from bot.chat.messages import wording
from bot.chat.posts import house_rules
from bot.chat.widgets import Message
from bot.club.leagues.course import FORFEITS
from bot.table.changes.presence import MISSES
from bot.table.deadlines.clock import DAY
from bot.table.deadlines.schedule import TIME_OFF
from rules.core.game import AnyGame
from rules.core.ruleset import PACK
from rules.core.text.english import either, listed
from storage.club.seasons import Format, Season

FORMATS = {Format.ROUND_ROBIN: "Round robin", Format.SWISS: "Swiss", Format.KNOCKOUT: "Knockout"}

_ROOM_FOR_HOUSE_RULES = 1800
_FOR_TWO = {
    Format.ROUND_ROBIN: (
        "Everybody plays everybody once. With an odd number, each sits one round out, for no point."
    ),
    Format.SWISS: (
        "Each round you meet somebody near you in points, and nobody twice if that can be avoided. "
        "With an odd number, one of the last gets a bye, for 1 point, and not a second time."
    ),
    Format.KNOCKOUT: (
        "The loser is out. The best seeds get any byes, and the best left meets the worst. A draw "
        "is played again with seats swapped, and after a second the better seed goes on."
    ),
}
_FOR_MORE = {
    Format.ROUND_ROBIN: "The tables are mixed each round, until everybody has met everybody.",
    Format.SWISS: "Each round you sit with those near you in points, and few that you have met.",
    Format.KNOCKOUT: (
        "The better half of each table goes on, until one table is left, whose winner is champion. "
        "If too few are left for a game, the best of the rest join them. The better seed takes a "
        "tie."
    ),
}
_POINTS_FOR_TWO = "A win is 1 point, and a draw ½."
_POINTS_FOR_MORE = (
    "First place is 1 point and last 0, with even steps between. Those who tie share theirs."
)
_TABLES = "Tables differ by at most one seat."
_TEAMS = "A table's teams are of one size, and whoever is left over has a bye."
_PAGE = """\
## {name}
**{format}.** {pairing} Seeds go by rating, and seats are shared out evenly. A round begins when \
the last is over.
**Points.** {points} An abandoned game is a draw.
The **tie-break** is Sonneborn–Berger: each opponent's points, times what you scored \
against them. Then come the games among those still level, and then most wins. Else they share \
the place.
**No-shows.** Miss a deadline before your first move, or {misses} in a row later, and you forfeit \
that game. Until then the computer makes a turn that you miss. After {forfeits} forfeits you are \
withdrawn.
**Withdrawing** forfeits your game. Your results stand, but you cannot be champion.{walkovers}
**In its games.** {allowances}"""


def allowances(season: Season) -> str:
    terms = season.terms
    aids = {
        "take-backs": terms.take_backs,
        "hints": season.settings["hints"] == "on",
        "`/away`": terms.absences,
        "pauses": terms.pauses,
    }
    allowed, barred = (
        [aid for aid, on in aids.items() if on is wanted] for wanted in (True, False)
    )
    sentences = [f"Allowed: {listed(allowed)}."] if allowed else []
    sentences += [f"No {either(barred)}."] if barred else []
    if terms.absences or terms.pauses:
        sentences.append(f"Each player can stop the clock for {TIME_OFF // DAY} days a game.")
    return " ".join(sentences)


def page(season: Season, game: AnyGame) -> Message:
    two = season.seats == 2
    walkovers = two and season.format is Format.ROUND_ROBIN
    tables = _TEAMS if season.teams > 1 else _TABLES
    text = _PAGE.format(
        name=wording.inert(season.name),
        format=FORMATS[season.format],
        pairing=(_FOR_TWO if two else _FOR_MORE)[season.format],
        points=_POINTS_FOR_TWO if two else f"{_POINTS_FOR_MORE} {tables}",
        misses=MISSES,
        forfeits=FORFEITS,
        walkovers=" Those whom you have yet to play win by walkover." if walkovers else "",
        allowances=allowances(season),
    )
    if PACK not in season.settings:
        return Message(prompt=text)
    lines, files = house_rules.in_full(game, season.settings, _ROOM_FOR_HOUSE_RULES)
    return Message(prompt="\n".join([text, *lines]), files=files)
