"""Asking before something that cannot be taken back."""

from collections.abc import Sequence

from bot.chat.address import Address, Sure, Verb
from bot.chat.routes import Path
from bot.chat.widgets import Button, Message, Tone
from render.language.words import tr_c


def question(table: int, verb: Verb, text: str, yes: str, tone: Tone = Tone.DANGER) -> Message:
    """Ask before a verb is carried out. `yes` is the whole label of the button that does so."""
    return asking(table, text, [Button(yes, Address(table, verb, Sure().path), tone)])


def asking(table: int, text: str, answers: Sequence[Button[Address]]) -> Message:
    return Message(
        text, rows=[[*answers, Button(tr_c("a question", "Cancel"), Address(table, Verb.CANCEL))]]
    )


def is_sure(steps: Path) -> bool:
    return Sure.find(steps) is not None
