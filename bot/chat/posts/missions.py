"""What a mission's first and last posts say of it, and the ways from a last post to a mission."""

from collections.abc import Sequence

from bot.chat.address import NO_TABLE, Address
from bot.chat.mission_routes import MissionAfter, MissionBriefing, MissionStart
from bot.chat.widgets import Button, Tone
from bot.table.changes import feats
from bot.table.table import Table, variant_of
from render.language.words import tr, tr_n
from rules.core.missions import MOST_STARS, Mission
from rules.core.text.phrases import phrase

FAIR_PLAY = phrase(
    "No hints. A try earns no stars if you take back a roll or a rival's move, or if anybody else "
    "takes a seat."
)
COSTS_THE_STARS = phrase("This try of the mission then earns no stars.")


def stars(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def goals(mission: Mission, met: Sequence[bool] = (True,) * MOST_STARS) -> list[str]:
    stated = [tr("Win the game"), *(goal.words for goal in mission.goals)]
    return [
        f"⭐ {goal}" if done else tr("❌ Missed: {goal}", goal=goal)
        for goal, done in zip(stated, met, strict=True)
    ]


def opening(table: Table) -> list[str]:
    if (mission := table.mission) is None:
        return []
    heading = tr("**Mission: {title}**", title=mission.title)
    return [heading, str(mission.idea), f"-# {'  '.join(goals(mission))}", ""]


def closing(table: Table) -> list[str]:
    if (mission := table.mission) is None:
        return []
    verdict = feats.verdict(table, mission)
    if not verdict.won:
        return [tr("**{title}**: no stars this time.", title=mission.title)]
    if not verdict.unaided:
        return [
            tr(
                "**{title}**: no stars, since the game was taken back or somebody else had a seat.",
                title=mission.title,
            )
        ]
    heading = tr_n(
        "**{title}**: {count} star.",
        "**{title}**: {count} stars.",
        verdict.stars,
        title=mission.title,
    )
    return [heading, *goals(mission, (True, *verdict.met)), ""]


def onward(table: Table) -> list[list[Button[Address]]]:
    """Return a row for the last post of a mission or of a tutorial, and for any other none."""
    if (mission := table.mission) is not None:
        won = feats.verdict(table, mission).stars > 0
        again = Address.of(NO_TABLE, MissionStart(mission.id))
        following = Address.of(NO_TABLE, MissionAfter(mission.id))
        return [
            [
                Button(tr("Try again"), again, Tone.PLAIN if won else Tone.LEAD),
                Button(tr("Next mission"), following, Tone.LEAD if won else Tone.PLAIN),
            ]
        ]
    for mission in table.game.missions.values():
        if variant_of(table.game, mission.design.options).id == table.tutorial:
            label = tr("Mission: {title}", title=mission.title)
            return [[Button(label, Address.of(NO_TABLE, MissionBriefing(mission.id)), Tone.LEAD)]]
    return []
