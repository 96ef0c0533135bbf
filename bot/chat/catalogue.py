"""All that can be asked for by name: each game, and each of its variants."""

from typing import NamedTuple

from bot.chat.kit import Kit, Kits
from rules.core.options import settle
from rules.core.text.phrases import Words


class Entry(NamedTuple):
    title: Words
    kit: Kit
    settings: dict[str, str]


def catalogue(kits: Kits) -> dict[str, Entry]:
    games = {id_: Entry(kit.game.title, kit, settle(kit.game.options)) for id_, kit in kits.items()}
    variants = {
        variant.id: Entry(variant.title, kit, settle(kit.game.options, variant.settings))
        for kit in kits.values()
        for variant in kit.game.variants
    }
    return games | variants
