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
from render.delegation import BATTLES, RETREATS
from render.picture import Drawing
from rules.core.delegation import LOPSIDED, Delegate, Delegation, HandOver, Retreat, TakeCommand

T = TypeVar("T")

BATTLE_DESK = "battles"
"""The name under which a game lends its `BattleOptions` to the `/battle` commands."""
SETTINGS = Button[Path]("Auto-battle…", OpenSettings().path)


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


def settings(delegation: Delegation) -> Panel:
    battles = [
        Offer(text, SetBattles(b), picked=b is delegation.battles) for b, text in BATTLES.items()
    ]
    retreats = [
        Offer(
            text,
            SetRetreats(Picker.COMPUTER if auto else Picker.PLAYER),
            picked=auto == delegation.retreats,
        )
        for auto, text in RETREATS.items()
    ]
    text = (
        "### What the computer does for you\n"
        f"A battle is lopsided when one side has a chance of {LOPSIDED:.0%} or more."
    )
    menus = [menu_of("Battles", battles), menu_of("Retreats", retreats)]
    return Panel(text, menus, [back_to(Home())])


def name(action: Delegate | HandOver | TakeCommand) -> str:
    if isinstance(action, Delegate):
        return f"{BATTLES[action.delegation.battles]}. {RETREATS[action.delegation.retreats]}"
    return "Let the computer finish" if isinstance(action, HandOver) else "Take command"


def with_hand_over(reached: Panel | T) -> Panel | T:
    if not isinstance(reached, Panel):
        return reached
    return replace(
        reached, footer=[*reached.footer, Button("Let the computer finish", Finish().path)]
    )


def retreat_panel(place: str, refuges: Sequence[Offer[int]], picture: Drawing) -> Panel:
    buttons = [Button(r.label, RetreatTo(r.value).path, Tone.COMMIT) for r in refuges]
    lines = [f"**{choice.label}**: {choice.description}" for choice in refuges]
    text = "\n".join([f"### You have lost at {place}", "Where do your units retreat?", *lines])
    return with_hand_over(Panel(text, in_rows(buttons), [SETTINGS], picture))
