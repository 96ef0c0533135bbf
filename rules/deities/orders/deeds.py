"""Abilities, boarding and unloading: done at once, or sealed until the army has moved."""

from msgspec.structs import replace

from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.abilities.records import CHOSEN
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import ROAMING, Board, Deed, OrderReason, Stance, Use
from rules.deities.model.armies import Army
from rules.deities.model.events import Stopped
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.units import Unit
from rules.deities.orders import carrying
from rules.deities.orders.using import breaks_truce, check_use, use_ability
from rules.deities.orders.ways import as_planned
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey


def free_faith(survey: Survey) -> int:
    """Return the faith that sealed orders have not yet claimed."""
    claimed = sum(
        survey.rules.faith_cost(deed.ability, unit.morale)
        for army in survey.armies
        for deed in army.deeds
        for unit in army.units
        if isinstance(deed, Use) and deed.unit == unit.id
    )
    return survey.civ.faith - claimed if survey.sealing else survey.civ.faith


def after_orders(survey: Survey, army: Army) -> Army:
    """Return the army where its sealed move will end, less the turns that its deeds will take."""
    army = as_planned(survey, army)
    uses = [deed for deed in army.deeds if isinstance(deed, Use)]

    def busy(unit: Unit) -> bool:
        return any(
            u.unit == unit.id or (CHOSEN[u.ability].together and unit.can(u.ability)) for u in uses
        )

    return (
        replace(army, units=tuple(u.ended() if busy(u) else u for u in army.units))
        if uses
        else army
    )


def check_order(survey: Survey, planned: Army, deed: Deed) -> None:
    """Raise a `Refusal` unless the deed may be ordered. `planned` comes from `after_orders`."""
    if any(isinstance(other, Board) or other == deed for other in planned.deeds):
        raise Refusal(
            OrderReason.TURN_ENDED, phrase("The army has that order, or is to board, already.")
        )
    if planned.settles and isinstance(deed, Use) and deed.ability is Ability.BUILD_CITY:
        raise Refusal(
            OrderReason.TURN_ENDED, phrase("The army is to build a city on arrival already.")
        )
    _check(survey, planned, deed, free_faith(survey))


def order(play: Play, survey: Survey, deed: Deed) -> None:
    army = survey.army(deed.army)
    planned = after_orders(survey, army)
    check_order(survey, planned, deed)
    if survey.terms.sealed:
        stance = Stance.WAITING if army.stance in ROAMING else army.stance
        sealed = replace(army, stance=stance, deeds=(*army.deeds, deed), deeds_at=planned.tile)
        play.world.put(replace(sealed, rest=None))
    else:
        _do(play, survey, army, deed)


def carry_out(play: Play, survey: Survey, deed: Deed) -> None:
    """Do a deed where the army stands, or raise `Hindered`."""
    army = survey.army(deed.army)
    _check(survey, army, deed, survey.civ.faith)
    _do(play, survey, army, deed)


def drop_forbidden(play: Play, survey: Survey, army: Army) -> None:
    """Take back an army's sealed abilities that a new truce forbids, and tell its owner."""
    for deed in army.deeds:
        if not isinstance(deed, Use):
            continue
        tile = army.deeds_at if deed.target is None else deed.target
        if tile is not None and breaks_truce(survey, deed.ability, tile):
            hindrance = Hindrance(Why.TRUCE, tile)
            army = replace(army, deeds=tuple(other for other in army.deeds if other != deed))
            unordered = not (army.deeds or army.travelling) and army.stance is Stance.READY
            play.world.put(army.halted(hindrance) if unordered else army)
            play.tell_seat(army.owner, Stopped(hindrance, army.number))


def _do(play: Play, survey: Survey, army: Army, deed: Deed) -> None:
    if isinstance(deed, Use):
        use_ability(play, army, next(unit for unit in army.units if unit.id == deed.unit), deed)
    elif isinstance(deed, Board):
        carrying.board(play.world, army, survey.army(deed.carrier))
    else:
        carrying.unload(play.world, army)


def _check(survey: Survey, army: Army, deed: Deed, faith: int) -> None:
    if isinstance(deed, Use):
        check_use(survey, army, deed, faith)
    elif isinstance(deed, Board):
        carrying.check_board(survey, army, survey.army(deed.carrier))
    else:
        carrying.check_unload(survey, army)
