"""Assigning a die by buttons: die, unit, target. A step with only one answer is not asked."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.controls import Desk, Panel
from bot.chat.games.siege import lessons, previews
from bot.chat.games.siege.previews import consequence, prospect
from bot.chat.games.siege.routes import AimAt, PickDie, PickTarget, PickUnit
from bot.chat.routes import Path, Root, Route
from bot.chat.widgets import Button, Tone, back_to, in_rows
from render.language.words import tr
from render.picture import Drawing
from render.siege.battle.field import weight_of
from rules.core.text.phrases import phrase
from rules.siege.battle.actions import Aim, Assign, BattleAction
from rules.siege.battle.choices import ready_groups
from rules.siege.battle.groups import Group
from rules.siege.battle.state import Battle
from rules.siege.units import Special

_MOVES_WITH_KEY = 2
"""The marks on the buttons are explained in so many of a side's first moves."""

_IN_PAIRS = 6
"""So many buttons go two to a row, since on a phone a third would wrap to a line of its own."""

_KEY = {
    "×": phrase("× is how many times its die counts."),
    "(−": phrase("In brackets is what their total loses."),
}


def for_side(desk: Desk[Battle], route: Route, picture: Drawing) -> Panel | BattleAction:
    battle, player = desk.view, f"**{desk.names[desk.seat]}**"
    if battle.turn != desk.seat or battle.winner is not None:
        return Panel("", picture=picture)
    match route:
        case AimAt(target):
            return Aim(target)
        case PickTarget(die, unit, target):
            return Assign(die, unit, target)
        case PickUnit(die, unit):
            panel = _targets(battle, player, die, unit)
        case PickDie(die):
            panel = _units(battle, player, die)
        case _ if battle.aiming is not None:
            panel = _aim(battle, player, battle.aiming)
        case _:
            panel = _dice(battle, player)
    return replace(panel, picture=picture)


def _faces(battle: Battle) -> list[int]:
    return list(dict.fromkeys(battle.sides[battle.turn].hand))


def _dice(battle: Battle, player: str) -> Panel:
    if len(faces := _faces(battle)) == 1:
        return _units(battle, player, faces[0])
    buttons = [
        _step(battle, f"🎲 {die}", PickDie(die), previews.attacks_with(battle, die))
        for die in faces
    ]
    question = tr("{player}, pick a die.", player=player)
    return _panel(battle, question, buttons, None, lessons.die(battle))


def _units(battle: Battle, player: str, die: int) -> Panel:
    if len(groups := ready_groups(battle)) == 1:
        return _targets(battle, player, die, groups[0][0])
    buttons = [
        _step(
            battle,
            _with_weight(battle, group),
            PickUnit(die, group[0]),
            previews.attacks(battle, die, group[:1]),
        )
        for group in groups
    ]
    question = tr("{player}, who gets the **{die}**?", player=player, die=die)
    return _panel(battle, question, buttons, _before_units(battle), lessons.unit(battle))


def _with_weight(battle: Battle, group: Group) -> str:
    name, unit = battle.name(battle.turn, *group), battle.sides[battle.turn].units[group[0]]
    return f"{name} {weight_of(unit)}".rstrip()


def _before_units(battle: Battle) -> Route | None:
    return Root() if len(_faces(battle)) > 1 else None


def _targets(battle: Battle, player: str, die: int, unit: int) -> Panel:
    name = battle.name(battle.turn, unit)
    question = tr(
        "{player}: {unit} takes the **{die}**. Attack whom?", player=player, unit=name, die=die
    )
    options = previews.attacks(battle, die, [unit])
    # Said on every button, it would leave room for only one to a line on a phone.
    star = previews.shared_special(battle, (action for action, _ in options))
    buttons = [
        Button(consequence(battle, move, group, starred=not star), _route(move).path, Tone.COMMIT)
        for move, group in options
    ]
    back = PickDie(die) if len(ready_groups(battle)) > 1 else _before_units(battle)
    return _panel(battle, question, buttons, back, lessons.target(battle), star)


def _route(action: Assign) -> PickTarget:
    return PickTarget(action.die, action.unit, action.target)


def _step(
    battle: Battle, name: str, onward: Route, options: Sequence[tuple[Assign, Group]]
) -> Button[Path]:
    if len(options) > 1:
        return Button(f"{name} · {prospect(battle, options)}", onward.path, Tone.LEAD)
    [(action, targets)] = options
    tone = Tone.COMMIT if previews.does_something(battle, action) else Tone.PLAIN
    return Button(f"{name} · {consequence(battle, action, targets)}", _route(action).path, tone)


def _aim(battle: Battle, player: str, unit: int) -> Panel:
    special = battle.sides[battle.turn].units[unit].profile.special
    assert special is not None
    buttons = [
        Button(consequence(battle, aim, group), AimAt(aim.target).path, Tone.COMMIT)
        for aim, group in previews.aims(battle, unit)
    ]
    name = battle.name(battle.turn, unit)
    if special is Special.HEAL:
        question = tr("{player}, whom does {unit} heal?", player=player, unit=name)
    else:
        question = tr("{player}, {unit} attacks again. At whom?", player=player, unit=name)
    return _panel(battle, f"★ {special.label}: {question}", buttons, None)


def _key(battle: Battle, labels: str) -> list[str]:
    """Explain the marks on the buttons: each special that they name, or else the star."""
    specials = [
        f"★ {special.label}: {battle.rules.effect(special)}"
        for special in Special
        if f"★ {special.label}" in labels
    ]
    marks = [str(meaning) for mark, meaning in _KEY.items() if mark in labels]
    return [*marks, *(specials or ([tr("★ fires a special.")] if "★" in labels else []))]


def _panel(
    battle: Battle,
    question: str,
    buttons: Sequence[Button[Path]],
    back: Route | None,
    lesson: str = "",
    star: str = "",
) -> Panel:
    # A plain miss does not invite a press, unless there is nothing else.
    if all(button.tone is Tone.PLAIN for button in buttons):
        buttons = [replace(button, tone=Tone.COMMIT) for button in buttons]
    labels = " ".join([star, *(button.label for button in buttons)])
    fresh = lessons.moves_made(battle) < _MOVES_WITH_KEY
    footnote = " ".join(_key(battle, labels)) if fresh else ""
    footer = [] if back is None else [back_to(back)]
    rows = in_rows(buttons, width=2 if len(buttons) <= _IN_PAIRS else 3)
    return Panel(question + star, rows, footer, footnote=footnote, lesson=lesson)
