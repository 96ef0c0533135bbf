"""The panels around a battle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from bot.chat.controls import Panel
from bot.chat.games.battles.routes import (
    AroundBattle,
    OpenSettings,
    Picker,
    RetreatTo,
    SetBattles,
    SetRetreats,
)
from bot.chat.routes import Finish, Home, Path
from bot.chat.widgets import Button, Offer, Tone, back_to, in_rows, menu_of
from render.delegation import BATTLES, RETREATS, wishes
from render.language.words import tr, tr_c
from render.picture import Drawing
from rules.core.delegation import LOPSIDED, Delegate, Delegation, HandOver, Retreat, TakeCommand
from rules.core.text.phrases import Words

T = TypeVar("T")

BATTLE_DESK = "battles"
"""The name under which a game lends its `BattleOptions` to the `/battle` commands."""


class BattleOptions(NamedTuple):
    """All that the shared commands need to know."""

    delegation: Delegation
    retreats: Sequence[Offer[int]] = ()


def follow(delegation: Delegation, route: AroundBattle) -> Panel | Delegate | HandOver | Retreat:
    match route:
        case OpenSettings():
            return settings(delegation)
        case SetBattles(battles):
            return Delegate(Delegation(battles, delegation.retreats))
        case SetRetreats(picker):
            return Delegate(Delegation(delegation.battles, picker is Picker.COMPUTER))
        case Finish():
            return HandOver()
        case RetreatTo(to):
            return Retreat(to)


def settings_button() -> Button[Path]:
    return Button(tr("Auto-battle…"), OpenSettings().path)


def settings(delegation: Delegation) -> Panel:
    battles = [
        Offer(str(label), SetBattles(which), picked=which is delegation.battles)
        for which, label in BATTLES.items()
    ]
    retreats = [
        Offer(
            str(label),
            SetRetreats(Picker.COMPUTER if auto else Picker.PLAYER),
            picked=auto == delegation.retreats,
        )
        for auto, label in RETREATS.items()
    ]
    lopsided = tr(
        "A battle is lopsided when one side has a chance of {percent}% or more.",
        percent=round(100 * LOPSIDED),
    )
    menus = [menu_of(tr("Battles"), battles), menu_of(tr_c("a menu's title", "Retreats"), retreats)]
    heading = tr("What the computer does for you")
    return Panel(f"### {heading}\n{lopsided}", menus, [back_to(Home())])


def name(action: Delegate | HandOver | TakeCommand) -> str:
    if isinstance(action, Delegate):
        return wishes(action.delegation)
    return tr("Let the computer finish") if isinstance(action, HandOver) else tr("Take command")


def with_hand_over(reached: Panel | T) -> Panel | T:
    if not isinstance(reached, Panel):
        return reached
    return replace(reached, footer=[*reached.footer, Button(name(HandOver()), Finish().path)])


def retreat_panel(place: Words, refuges: Sequence[Offer[int]], picture: Drawing) -> Panel:
    buttons = [Button(r.label, RetreatTo(r.value).path, Tone.COMMIT) for r in refuges]
    heading = tr("You have lost at {place}. Retreat to where?", place=place)
    lines = [f"### {heading}", *(f"**{r.label}**: {r.description}" for r in refuges)]
    return with_hand_over(Panel("\n".join(lines), in_rows(buttons), [settings_button()], picture))
