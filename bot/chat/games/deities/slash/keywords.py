"""The words that an option takes in place of a name, such as "all"."""

from typing import NamedTuple

from bot.chat.widgets import Choice
from rules.core.text.phrases import Phrase, phrase, wordings
from rules.core.typed.folding import fold


class Keyword(NamedTuple):
    value: str
    label: Phrase

    def suggested(self) -> Choice:
        return Choice(str(self.label), self.value)

    def is_typed(self, typed: str) -> bool:
        """Whether the text is the keyword's label, or either half of that."""
        labels = wordings(self.label)
        return any(fold(typed) in map(fold, (label, *label.split(":"))) for label in labels)


IDLE = Keyword("idle", phrase("Idle: all without orders, but Settlers"))
ALL = Keyword("all", phrase("All: every city"))
AUTO = Keyword("auto", phrase("Auto: let the city choose"))
NOTHING = Keyword("nothing", phrase("Nothing: cancel the purchase"))
NOWHERE = Keyword("none", phrase("None: no rally point"))
