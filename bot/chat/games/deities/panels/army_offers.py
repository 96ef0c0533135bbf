"""What an army's panel offers: the likeliest orders as buttons, and the rest in menus."""

from collections.abc import Iterator
from itertools import islice

from bot.chat.games.deities import previews
from bot.chat.games.deities.panels import journey_panel
from bot.chat.games.deities.routes.armies import (
    AnyOtherTile,
    BringOthers,
    FollowArmy,
    GoToCity,
    MarchTo,
    MergeInto,
    RallyHere,
    SettleAt,
    SplitOff,
    TakeUp,
    WhyNot,
)
from bot.chat.routes import Route
from bot.chat.widgets import MENU_LENGTH, Button, Offer, Tone
from render.deities.text.orders import orders_of
from render.deities.text.words import army_roll
from rules.deities.abilities.records import CHOSEN
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Deed, Destination, Duty, Send, Stance, Use
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.orders import choices
from rules.deities.orders.ways import Ways, last_stop
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

FAIR = 0.4
"""An attack with a poorer chance is offered, but does not invite a press."""
_BUTTONS, _FAR_CITIES, _NEAREST = 4, 3, 3


def likeliest(
    view: WorldView, survey: Survey, army: Army, deeds: list[Deed], site: Tile | None
) -> list[Button[Route]]:
    sources = (
        _going_on(survey, army),
        _settling(survey, army, site),
        _obvious_deeds(view, survey, army, deeds),
        _attacks(survey, army),
        _company(survey, army),
    )
    return list(islice((button for source in sources for button in source), _BUTTONS))


def targets(survey: Survey, army: Army) -> list[Tile]:
    """Return what it could attack or take this turn: cities first, and then the smallest."""
    ways = Ways(survey, army)
    found = (t for t in previews.destinations(survey, army, ways) if ways.targets >> t & 1)
    ranked = sorted(found, key=lambda t: (not survey.city_at(t), len(survey.enemy_units(t))))
    return ranked if any(unit.kind.attack for unit in army.units) else []


def is_poor(survey: Survey, army: Army, tile: Tile) -> bool:
    return bool(survey.enemy_units(tile)) and previews.attack_odds(survey, army, tile).chance < FAIR


def _going_on(survey: Survey, army: Army) -> Iterator[Button[Route]]:
    sent = choices.going_on(survey, army)
    if sent is None or army.travelling:
        return
    if sent.stance is Stance.SENTRY:
        yield Button("Stay on sentry", TakeUp(army.number), Tone.COMMIT)
        return
    risky = Ways(survey, sent).shunned >> last_stop(survey, sent) & 1
    label = f"{'⚠ Go on anyway' if risky else 'Go on'}: {orders_of(survey, sent)}"
    yield Button(label, TakeUp(army.number), Tone.PLAIN if risky else Tone.COMMIT)


def _settling(survey: Survey, army: Army, site: Tile | None) -> Iterator[Button[Route]]:
    halted = army.resumed()
    if site is not None and site != army.tile and not (halted.settles and halted.goal == site):
        way = f"{survey.grid.distance(army.tile, site)} {survey.grid.heading(army.tile, site)}"
        label = (
            f"{'⚠ ' if survey.worst_threat(site) else ''}Settle at {survey.grid.name(site)}, {way}"
        )
        yield Button(label, SettleAt(army.number, site), Tone.COMMIT)


def _obvious_deeds(
    view: WorldView, survey: Survey, army: Army, deeds: list[Deed]
) -> Iterator[Button[Route]]:
    for deed in deeds:
        if isinstance(deed, Use) and CHOSEN[deed.ability].obvious:
            offer = previews.deed_choice(view, survey, army, deed)
            user = next(unit.kind.name for unit in army.units if unit.id == deed.unit)
            label = f"{user}: {offer.label}" if len(army.units) > 1 else offer.label
            yield Button(label, offer.value, Tone.COMMIT)


def _attacks(survey: Survey, army: Army) -> Iterator[Button[Route]]:
    for tile in targets(survey, army)[: _BUTTONS - 1]:
        tone = Tone.PLAIN if is_poor(survey, army, tile) else Tone.COMMIT
        yield Button(
            previews.destination(survey, army, tile).label, MarchTo(army.number, tile), tone
        )


def _company(survey: Survey, army: Army) -> Iterator[Button[Route]]:
    """Soldiers are offered the rally point, or to be one, and the largest army on their tile."""
    if not _are_soldiers(army):
        return
    rally, number = survey.civ.rally, army.number
    here = [survey.army(merge.into) for merge in choices.merges(survey, army)]
    if partner := max(filter(_are_soldiers, here), key=lambda a: might(a.units), default=None):
        holds = partner.stance is Stance.HOLDING and survey.city_at(army.tile)
        label = "Join the garrison" if holds else f"Join army {partner.number} here"
        yield Button(label, MergeInto(number, partner.number), Tone.COMMIT)
    tile = survey.tile_of(rally) if rally else None
    if tile is None or (survey.room_at(tile) < army.size and tile != army.tile):
        yield Button("Rally new units to it", RallyHere(number), Tone.COMMIT)
    elif rally and rally.army and tile != army.tile and _could_set_out(survey, army, rally):
        yield Button(f"Join army {rally.army}", FollowArmy(number, rally.army), Tone.COMMIT)


def _could_set_out(survey: Survey, army: Army, to: Destination) -> bool:
    """One that has stopped on its way there is offered to go on instead."""
    halted = army.resumed().mission
    stopped = halted is not None and survey.place_of(halted) == to
    return not stopped and choices.can_send(survey, Send((army.number,), to))


def _are_soldiers(army: Army) -> bool:
    lone_priest = len(army.units) == 1 and army.units[0].can(Ability.PRAY)
    return bool(army.speed) and all(unit.kind.attack for unit in army.units) and not lone_priest


def moves(survey: Survey, army: Army) -> list[Offer[Route]]:
    """The tiles beside the army always fit. The rest of its reach is behind "Any other tile"."""
    ways, beside = Ways(survey, army), survey.grid.neighbours[army.tile]
    cities = journey_panel.far_cities(survey, army, ways)[:_FAR_CITIES]
    ranked = previews.destinations(survey, army, ways)
    kept = sorted(ranked, key=lambda tile: tile not in beside)[: MENU_LENGTH - 1 - len(cities)]
    places = [*(previews.destination(survey, army, t) for t in ranked if t in kept), *cities]
    far: Offer[Route] = Offer(
        "Any other tile, city or army…",
        AnyOtherTile(army.number),
        "It walks on by itself each turn",
    )
    return [*(place.leading_to(MarchTo(army.number, place.value)) for place in places), far]


def others(view: WorldView, survey: Survey, army: Army, deeds: list[Deed]) -> list[Offer[Route]]:
    number = army.number
    more = [previews.deed_choice(view, survey, army, deed) for deed in deeds]
    for merge in choices.merges(survey, army):
        other = survey.army(merge.into)
        orders = orders_of(survey, other)
        label = f"Join army {other.number}" + (f", which is {orders}" if orders else "")
        more.append(Offer(label, MergeInto(number, other.number), army_roll(other)))
    more += islice(journey_panel.leaders(survey, army), _NEAREST)
    more += _city_errands(survey, army, Duty.GARRISON, "Garrison {}", "holds it with the others")
    more += _city_errands(survey, army, Duty.JOIN_CITY, "Join {}", "its Militia become citizens")
    if len(survey.armies) > 1:
        more.append(
            Offer("Bring other armies…", BringOthers(number), "They come and merge with it")
        )
    if army.speed and survey.civ.rally != Destination(army=number):
        more.append(Offer("Rally new units to it", RallyHere(number), "They follow it and merge"))
    if len(army.units) > 1:
        more.append(Offer("Split…", SplitOff(number), "Pick units to form a new army"))
    return [*more, Offer("What it cannot do, and why…", WhyNot(number))]


def _city_errands(
    survey: Survey, army: Army, errand: Duty, label: str, effect: str
) -> Iterator[Offer[Route]]:
    near = sorted(survey.cities, key=lambda city: survey.grid.distance(city.tile, army.tile))
    if errand is Duty.GARRISON:
        near = near[: _NEAREST - 1]
    for city in near:
        if when := journey_panel.when(survey, army, Destination(city.tile), errand):
            route = GoToCity(army.number, errand, city.tile)
            yield Offer(label.format(city.name), route, f"{when}, and {effect}")
