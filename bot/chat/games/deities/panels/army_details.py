"""All that an army's panel leaves out: its units, its poor odds, and what its orders mean."""

from collections.abc import Collection

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import poor_odds, previews
from bot.chat.games.deities.panels import army_offers, missing
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.armies import MarchTo, OpenArmy
from bot.chat.messages import wording
from bot.chat.widgets import Button
from render.deities.text.warnings import in_reach
from render.deities.text.words import army_name, condition, place_name, sentences
from render.language.words import tr
from rules.core.text.phrases import Words, phrase, tallied
from rules.deities.model.actions import Stance
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.orders import choices
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_ROOM = 3000
_MEANINGS = {
    Stance.CLAIMING: phrase("**Claim land** takes neutral land while it is safe."),
    Stance.RAIDING: phrase(
        "**Raid** takes the enemy's land too, but only what is near and safe. An air army takes "
        "far more if you move it yourself."
    ),
    Stance.SENTRY: phrase("**Sentry** waits for an enemy to come near."),
    Stance.HOLDING: phrase("**Hold** stays until you say."),
    Stance.WAITING: phrase("**Skip** asks again when something changes."),
}


def meanings(stances: Collection[Stance]) -> list[Words]:
    return [words for stance, words in _MEANINGS.items() if stance in stances]


def panel(desk: Desk[WorldView], survey: Survey, army: Army) -> Panel:
    units = (f"{unit.kind.label} ({condition(unit)})" for unit in army.units)
    reasons = list(missing.in_full(survey, army, choices.legal_deeds(survey, army)))
    targets = army_offers.targets(survey, army)[: army_offers.TARGETS]
    poor = [tile for tile in targets if army_offers.is_poor(survey, army, tile)]
    attacks = [
        Button(previews.destination(survey, army, tile).label, MarchTo(army.number, tile).path)
        for tile in poor
    ]
    lines = [
        f"### {army_name(army.number)}",
        *(_poor_odds(desk, survey, army, tile) for tile in poor),
        str(tallied(units, " · ")),
        *([f"⚠ {in_reach(survey, threat)}."] if (threat := survey.worst_threat(army.tile)) else []),
        sentences(*meanings(list(choices.stances(survey, army)))),
        *([f"### {tr('What it cannot do now')}", *reasons] if reasons else []),
    ]
    return Panel(
        "\n".join(wording.within(lines, _ROOM)), [attacks], footer(desk, OpenArmy(army.number))
    )


def _poor_odds(desk: Desk[WorldView], survey: Survey, army: Army, tile: Tile) -> str:
    with_dice = previews.attack_odds(survey, army, tile).with_dice
    return sentences(
        tr("Poor odds at {place}.", place=place_name(desk.view, tile)),
        poor_odds.explained(survey, army, tile, with_dice=with_dice),
    )
