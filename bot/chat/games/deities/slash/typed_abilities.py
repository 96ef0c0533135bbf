"""Reading `/ability`: which one, where, and against whom."""

from bot.chat.controls import Desk
from bot.chat.games.deities.slash.typed_orders import (
    for_all,
    on_turn,
    read_armies,
    read_tile,
    suggested_as,
)
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    Words,
    joined,
    phrase,
)
from rules.core.typed.coordinates import read_coordinate
from rules.core.typed.names import echo, look_up, matches, misspelt
from rules.core.typed.terms import PLACING
from rules.deities.abilities.records import CHOSEN
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import ArmyOrder, OrderReason, Several, Use
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.orders import choices, deeds
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def ability(desk: Desk[WorldView], typed_army: str, typed: str, target: str) -> ArmyOrder | Several:
    survey = on_turn(desk)
    armies = read_armies(survey, typed_army)
    return for_all(survey, typed_army, [_use(desk, survey, a, typed, target) for a in armies])


def _use(desk: Desk[WorldView], survey: Survey, army: Army, typed: str, target: str) -> Use:
    planned = deeds.after_orders(survey, army)
    legal = [deed for deed in choices.legal_deeds(survey, army) if isinstance(deed, Use)]
    if uses := [use for use in legal if suggested_as(use) == typed]:
        wanted = uses[0].ability
    else:
        known = {ability.label: ability for ability in CHOSEN}
        name, *aim = [typed] if matches(typed, known) else PLACING.split(typed)
        wanted = look_up(name, known)
        target = " ".join([*aim, target])
        uses = [use for use in legal if use.ability is wanted]
    tile, victim = _read_target(desk, target, wanted)
    uses = [
        use for use in uses if tile in (None, planned.tile if use.target is None else use.target)
    ]
    if uses and victim:
        meant = look_up(victim, {kind: kind for use in uses if (kind := _victim(survey, use))})
        uses = [use for use in uses if _victim(survey, use) == meant]
    if len(aims := dict.fromkeys(_aim(survey, planned.tile, use) for use in uses)) > 1:
        raise Refusal(
            OrderReason.NO_TARGET, phrase("Give a target: {targets}.", targets=joined(aims))
        )
    if uses:
        return uses[0]
    # The rules say best why it cannot be done.
    user = max(planned.units, key=lambda unit: (unit.can(wanted), not unit.spent))
    return Use(army.number, user.id, wanted, tile)


def _read_target(desk: Desk[WorldView], typed: str, wanted: Ability) -> tuple[Tile | None, str]:
    """Return the place, and the words for the victim of an assassin. Either may come first."""
    words = [word for word in typed.replace(",", " ").split() if word not in PLACING]
    if not typed.strip():
        return None, ""
    if not words:
        raise Refusal(OrderReason.NO_TARGET, phrase("{typed} is no target.", typed=echo(typed)))
    if not CHOSEN[wanted].picks_victim:
        return read_tile(desk, " ".join(words)), ""
    cities = [city.name for city in desk.view.world.cities.values()]
    for cut in (2, 1, -2, -1):
        front, back = " ".join(words[:cut]), " ".join(words[cut:])
        place, victim = (front, back) if cut > 0 else (back, front)
        if read_coordinate(place) or misspelt(place, cities):
            return read_tile(desk, place), victim
    return None, " ".join(words)


def _victim(survey: Survey, use: Use) -> Words:
    return survey.rules.kind(use.victim.type).label if use.victim else ""


def _aim(survey: Survey, here: Tile, use: Use) -> str:
    place = survey.grid.name(here if use.target is None else use.target)
    return f"{place} {_victim(survey, use)}".strip()
