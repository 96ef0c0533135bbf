"""What a person sees of a puzzle: a move to make, its refutation, or the result."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bot.chat.address import NO_TABLE, Address, FirstRulesPage, Verb
from bot.chat.controls import Desk, Panel
from bot.chat.games.siege import battle_panel
from bot.chat.games.siege.puzzle import results
from bot.chat.games.siege.puzzle.routes import AnotherPuzzle, OnPuzzle, ShareResult
from bot.chat.games.siege.routes import ROUTES
from bot.chat.routes import Path, unknown_button
from bot.chat.widgets import Button, Menu, Message, Tone
from bot.puzzles.service import Sitting
from render.language.words import tr
from render.picture import Drawing
from render.siege import puzzle as artist
from rules.siege.battle.actions import Assign
from rules.siege.battle.state import Battle
from rules.siege.game import SIEGE
from rules.siege.puzzle.puzzle import ENEMY, PLAYER, Line, Stage
from rules.siege.puzzle.series import is_daily

_MISSES_FOR_DIE, _MISSES_FOR_UNIT = 2, 4
"""After so many, a hint gives that part of the first move."""


class Screen(NamedTuple):
    message: Message
    picture: Drawing
    shows: tuple[int, Line]
    """All that the picture depends on."""


def latest(sitting: Sitting, *, on_a_server: bool) -> Screen:
    """Return the answer to the person's last move."""
    if sitting.attempt.mistake is not None:
        return _refuted(sitting, (*sitting.attempt.line, sitting.attempt.mistake))
    return current(sitting, on_a_server=on_a_server)


def current(sitting: Sitting, *, on_a_server: bool) -> Screen:
    """Return the position after the person's right moves."""
    screen = _solved(sitting, on_a_server) if sitting.attempt.solved else follow(sitting, ())
    assert isinstance(screen, Screen)
    return screen


def follow(sitting: Sitting, path: Path) -> Screen | int:
    """Return the panel at the end of a path, or if that is a whole move, its branch's place."""
    line = sitting.attempt.line
    stage, names = sitting.puzzle.after(line), artist.names()
    picture = _picture(sitting, stage)
    desk = Desk(stage.battle, PLAYER, names, names)
    panel = battle_panel.for_side(desk, ROUTES.read(path), picture)
    if not isinstance(panel, Panel):
        if panel not in (moves := [branch.move for branch in stage.branches]):
            raise unknown_button()
        return moves.index(panel)
    rows = [_addressed(sitting, row) for row in panel.rows if not isinstance(row, Menu)]
    specials = [f"-# {special}" for special in artist.specials(stage.battle)]
    above, beneath = (specials, _so_far(stage)) if line else (_task(sitting) + specials, [_goal()])
    message = Message(
        "\n".join(above),
        "\n".join([*([] if path else beneath), *_hint(sitting), panel.text]),
        [*rows, [*_addressed(sitting, panel.footer), _rules()]],
        footnote=panel.footnote,
    )
    return Screen(message, picture, (sitting.number, line))


def _goal() -> str:
    """It stands by the buttons, since on a phone all that is above the picture scrolls away."""
    return tr(
        "You are **{side}**, at the top. Win the battle: only one first move does.",
        side=artist.names()[PLAYER],
    )


def _task(sitting: Sitting) -> list[str]:
    return [
        f"### 🧩 {artist.title(sitting.number)}",
        tr(
            "In turn, each side gives a die to a unit, which hits if die + sword reaches the "
            "target's shield. The higher total on living units wins."
        ),
        *(f"-# {line}" for line in results.standing(sitting)),
    ]


def _so_far(stage: Stage) -> list[str]:
    return [f"### ✅ {tr('Right. Keep going')}", *artist.told(stage.battle, stage.latest)]


def _hint(sitting: Sitting) -> Iterator[str]:
    misses, key = sitting.attempt.misses, sitting.puzzle.key
    if sitting.attempt.line or not isinstance(key, Assign):
        return
    if misses >= _MISSES_FOR_UNIT:
        unit = sitting.puzzle.battle.name(PLAYER, key.unit)
        yield tr("💡 Give the **{die}** to {unit}.", die=key.die, unit=unit)
    elif misses >= _MISSES_FOR_DIE:
        yield tr("💡 Begin with the **{die}**.", die=key.die)


def _refuted(sitting: Sitting, line: Line) -> Screen:
    """Tell the wrong move, the enemy's answer to it, and in small print how that might end."""
    stage = sitting.puzzle.after(line)
    own, *others = artist.told_by_turn(stage.battle, stage.latest)
    story = [f"### ❌ {tr('That move loses')}", *own]
    if others:
        story += [tr("**{side} replies:**", side=artist.names()[ENEMY]), *others[0]]
    if others[1:]:
        story.append(tr("Nothing saves you after that. It might go on:"))
        story += [f"-# {told}" for turn in others[1:] for told in turn]
    again = _addressed(sitting, [Button(tr("Try again"), (), Tone.LEAD)])
    message = Message("\n".join(story), f"❌ {_count(stage.battle)}", [[*again, _rules()]])
    return Screen(message, _picture(sitting, stage), (sitting.number, line))


def _count(battle: Battle) -> str:
    """Say why a battle that is over has ended so."""
    ours, theirs = battle.sides[PLAYER], battle.sides[ENEMY]
    if not ours.standing:
        return tr("You have no unit left.")
    if not theirs.standing:
        return tr("No enemy is left standing.")
    if ours.total != theirs.total:
        return tr(
            "Your dice total {ours}, and theirs {theirs}.", ours=ours.total, theirs=theirs.total
        )
    if battle.attacker == PLAYER:
        return tr("Both total {total}, and you win a tie as the attacker.", total=ours.total)
    return tr("Both total {total}, and you lose a tie as the defender.", total=ours.total)


def _solved(sitting: Sitting, on_a_server: bool) -> Screen:
    number, attempt = sitting.number, sitting.attempt
    stage = sitting.puzzle.after(attempt.line)
    buttons = [
        Button(tr("Another puzzle"), Address.of(NO_TABLE, AnotherPuzzle()), Tone.LEAD),
        Button(tr("More to play"), Address(NO_TABLE, Verb.HUB)),
    ]
    if on_a_server and is_daily(number) and not attempt.shared:
        buttons.insert(0, Button(tr("Share"), Address.of(NO_TABLE, ShareResult(number)), Tone.LEAD))
    story = [f"### 🏆 {tr('Solved')}", *artist.told(stage.battle, stage.latest)]
    story.append(_count(stage.battle))
    message = Message("\n".join(story), "\n".join(results.own(sitting)), [buttons])
    return Screen(message, _picture(sitting, stage), (number, attempt.line))


def _picture(sitting: Sitting, stage: Stage) -> Drawing:
    return partial(artist.draw, sitting.number, stage.battle, stage.latest)


def _addressed(sitting: Sitting, buttons: Sequence[Button[Path]]) -> list[Button[Address]]:
    root = Address.of(NO_TABLE, OnPuzzle(sitting.number, sitting.attempt.ticket))
    return [Button(button.label, root.then(*button.to), button.tone) for button in buttons]


def _rules() -> Button[Address]:
    return Button(tr("Rules"), Address.of(NO_TABLE, FirstRulesPage(SIEGE.id)))
