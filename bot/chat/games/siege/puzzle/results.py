"""How somebody has fared with a puzzle, in words that give away none of its moves."""

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.messages import wording
from bot.chat.widgets import Button, Message, Tone
from bot.puzzles.library import begins
from bot.puzzles.service import Sitting
from render.language.words import tr, tr_n
from render.siege.puzzle import title
from rules.siege.puzzle.series import is_daily
from storage.puzzles import Attempt

_MOST_SQUARES = 9


def standing(sitting: Sitting) -> list[str]:
    """Give the streak and the server's count in a line, if today's puzzle has either."""
    if sitting.number != sitting.today:
        return []
    line = " ".join([*_streak(sitting.streak), *_solvers(sitting.solvers)])
    return [line] if line else []


def own(sitting: Sitting) -> list[str]:
    lines = [_tries(sitting.attempt), *standing(sitting)]
    if sitting.number == sitting.today:
        when = f"<t:{round(begins(sitting.today + 1).timestamp())}:R>"
        # Translators: Discord shows {when} as "in 5 hours".
        lines.append(tr("The next daily puzzle comes {when}.", when=when))
    elif is_daily(sitting.number) and not sitting.attempt.streak:
        lines.append(tr("Its day was over, so it adds nothing to a streak. `/puzzle` has today's."))
    return lines


def shared(sitting: Sitting, name: str) -> Message:
    lines = [
        f"🧩 {wording.bold(name)} · {title(sitting.number)}",
        _tries(sitting.attempt),
        " ".join([*_streak(sitting.attempt.streak), *_solvers(sitting.solvers)]),
    ]
    button = Button(tr("Today's puzzle"), Address(NO_TABLE, Verb.PUZZLE), Tone.LEAD)
    return Message("\n".join(filter(None, lines)), rows=[[button]])


def _tries(attempt: Attempt) -> str:
    words = tr("Solved at the first try.")
    if attempt.misses:
        words = tr_n("Solved in {count} try.", "Solved in {count} tries.", attempt.misses + 1)
    return f"{'❌' * min(attempt.misses, _MOST_SQUARES)}✅ {words}"


def _streak(days: int) -> list[str]:
    return [tr_n("🔥 Streak: {count} day.", "🔥 Streak: {count} days.", days)] if days else []


def _solvers(people: int) -> list[str]:
    line = tr_n("{count} person here has solved it.", "{count} people here have solved it.", people)
    return [line] if people else []
