"""What the buttons for missions say. Like every route, each is a stored format."""

from typing import Annotated

from bot.chat.address import Verb, VerbRoute

_MissionId = Annotated[str, "[a-z][a-z-]*"]


class MissionList(VerbRoute):
    """The list, in the place of the private message that was pressed."""

    verb = Verb.MISSIONS
    form = "show:{page}"
    page: int


class MissionBriefing(VerbRoute):
    verb = Verb.MISSIONS
    form = "show:{mission}"
    mission: _MissionId


class MissionAfter(VerbRoute):
    """The briefing of the one that follows it."""

    verb = Verb.MISSIONS
    form = "after:{mission}"
    mission: _MissionId


class MissionStart(VerbRoute):
    verb = Verb.MISSIONS
    form = "start:{mission}"
    mission: _MissionId
