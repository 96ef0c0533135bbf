"""A puzzle's picture and words. Its sides go by their colours, so all who open it see the same."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from babel.dates import format_date

from render.language.words import tr, tr_c
from render.picture import Picture
from render.siege.battle.scene import Scene
from render.siege.battle.strikes import Strike, strikes
from render.siege.battle.words import strike_line
from rules.core.text.phrases import READER, either
from rules.siege.battle.events import BattleEvent
from rules.siege.battle.state import Battle
from rules.siege.puzzle.puzzle import ENEMY, PLAYER
from rules.siege.puzzle.series import is_daily, level_of


def title(number: int) -> str:
    level = level_of(number).label
    if not is_daily(number):
        return tr("Extra puzzle {number} · {level}", number=-number, level=level)
    day = format_date(date.fromordinal(number), "medium", READER.get().locale)
    return tr("Puzzle of {day} · {level}", day=day, level=level)


def names() -> tuple[str, str]:
    return tr_c("a side in a puzzle", "Blue"), tr_c("a side in a puzzle", "Orange")


def _turns(events: Sequence[BattleEvent]) -> list[list[Strike]]:
    """Gather the blows for as long as one side strikes."""
    return [list(turn) for _, turn in groupby(strikes(events), lambda strike: strike.attack.side)]


def draw(number: int, battle: Battle, events: Sequence[BattleEvent]) -> Picture:
    """Only a move and its answer have arrows, however far the battle has been played out."""
    marked = [strike for turn in _turns(events)[:2] for strike in turn]
    return Scene(battle, (PLAYER, ENEMY), title(number)).draw(marked, names())


def told_by_turn(battle: Battle, events: Sequence[BattleEvent]) -> list[list[str]]:
    bold = [f"**{name}**" for name in names()]
    return [[strike_line(battle, strike, bold) for strike in turn] for turn in _turns(events)]


def told(battle: Battle, events: Sequence[BattleEvent]) -> list[str]:
    return [line for turn in told_by_turn(battle, events) for line in turn]


def specials(battle: Battle) -> list[str]:
    """Explain each special that the dice in hand can still fire."""
    armed = (
        (unit.profile, special)
        for side in battle.sides
        for unit in side.units
        for die in side.hand
        if unit.ready and (special := unit.special_on(die))
    )
    return [
        tr(
            "★ **{special}** ({unit} with a {faces}): {effect}",
            special=special.label,
            unit=battle.rules.unit_name(profile.id),
            faces=either(map(str, profile.triggers)),
            effect=battle.rules.effect(special),
        )
        for profile, special in dict.fromkeys(armed)
    ]
