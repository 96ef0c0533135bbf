"""How a unit or a holding is known in a button, and in a typed order."""

from zlib import crc32

from rules.core.text.phrases import Words, source_text
from rules.core.typed.names import look_up
from rules.deities.model.actions import Item
from rules.deities.model.cities import Holding
from rules.deities.world import production
from rules.deities.world.survey import Survey


def item_id(item: Item) -> str:
    """Return what a button holds for an item. A player's design has no id, so it gets a digest."""
    return item if isinstance(item, str) else f"~{crc32(item.name.encode()):x}"


def by_name(survey: Survey) -> dict[Words, Item]:
    """Return all that the civilization can ever make, by name."""
    units = production.unit_types(survey.rules, survey.civ, academy=True)
    return {production.item_name(survey.rules, i): i for i in (*units, *(h.value for h in Holding))}


def typed_name(survey: Survey, item: Item) -> str:
    return source_text(production.item_name(survey.rules, item))


def read_item(survey: Survey, step: str) -> Item:
    """Read an item's id. Buttons that earlier releases have posted hold its name instead."""
    named = by_name(survey)
    return next((item for item in named.values() if item_id(item) == step), None) or look_up(
        step, named
    )
