"""What an army's panel offers: the likeliest orders as buttons, and the rest in menus."""

from collections.abc import Iterator
from itertools import islice

from bot.chat.games.deities import previews
from bot.chat.games.deities.panels import journey_panel
from bot.chat.games.deities.routes.armies import (
    AnyOtherTile,
    ArmyDetails,
    BringOthers,
    FollowArmy,
    GoToCity,
    MarchTo,
    MergeInto,
    RallyHere,
    SettleAt,
    SplitOff,
    TakeUp,
)
from bot.chat.games.deities.routes.groups import GroupsFromArmy
from bot.chat.routes import Route
from bot.chat.widgets import MENU_LENGTH, Button, Offer, Tone
from render.deities.text.orders import orders_of
from render.deities.text.standing import errand_name, place_words, who_follows
from render.deities.text.words import (
    army_roll,
    bearing,
    labels,
)
from render.language.words import tr, tr_c
from rules.deities.abilities.records import CHOSEN
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Deed, Destination, Duty, Send, Stance, Use
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile, tiles
from rules.deities.orders import choices
from rules.deities.orders.ways import Ways, last_stop
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

FAIR = 0.4
"""An attack with a poorer chance is offered only with its explanation, and in the menu."""
TARGETS = 3
"""How many of an army's attacks are weighed for its buttons."""
_BUTTONS, _ATTACKS, _FAR_CITIES, _NEAREST = 5, 2, 3, 3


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
    """Return what an army could attack this turn: cities that it could take, then the smallest."""
    ways, grid = Ways(survey, army), survey.grid

    def rank(tile: Tile) -> tuple[int, ...]:
        size, steps = len(survey.enemy_units(tile)), grid.distance(army.tile, tile)
        return army.flying or not survey.city_at(tile), size, steps, tile

    ranked = sorted(tiles(ways.within(army.moves) & ways.targets), key=rank)
    return ranked if any(unit.kind.attack for unit in army.units) else []


def is_poor(survey: Survey, army: Army, tile: Tile, least: float = FAIR) -> bool:
    defended = bool(survey.enemy_units(tile))
    return defended and previews.attack_odds(survey, army, tile).chance < least


def _going_on(survey: Survey, army: Army) -> Iterator[Button[Route]]:
    sent = choices.going_on(survey, army)
    if sent is None or army.travelling:
        return
    label = _resuming(survey, sent)
    if sent.travelling and Ways(survey, sent).shunned >> last_stop(survey, sent) & 1:
        yield Button(f"⚠ {label}", TakeUp(army.number))
    else:
        yield Button(label, TakeUp(army.number), Tone.COMMIT)


def _resuming(survey: Survey, sent: Army) -> str:
    match sent.stance:
        case Stance.SENTRY:
            return tr("Stay on sentry")
        case Stance.CLAIMING:
            return tr("Go on claiming land")
        case Stance.RAIDING:
            return tr("Go on raiding")
    to = survey.place_of(sent.mission) if sent.mission else Destination(sent.goal)
    if to is None:
        return tr_c("order", "Go on")
    if sent.settles:
        return tr("Go on to settle at {place}", place=place_words(survey, to))
    return tr("Go on to {place}", place=place_words(survey, to))


def _settling(survey: Survey, army: Army, site: Tile | None) -> Iterator[Button[Route]]:
    halted = army.resumed()
    if site is not None and site != army.tile and not (halted.settles and halted.goal == site):
        label = tr("Settle at {tile}", tile=survey.grid.name(site))
        label = f"⚠ {label}" if survey.worst_threat(site) else label
        way = bearing(survey.grid, army.tile, site)
        yield Button(f"{label}, {way}", SettleAt(army.number, site), Tone.COMMIT)


def _obvious_deeds(
    view: WorldView, survey: Survey, army: Army, deeds: list[Deed]
) -> Iterator[Button[Route]]:
    for deed in deeds:
        if isinstance(deed, Use) and CHOSEN[deed.ability].obvious:
            offer = previews.deed_choice(view, survey, army, deed)
            user = next(unit.kind.label for unit in army.units if unit.id == deed.unit)
            label = f"{user}: {offer.label}" if len(army.units) > 1 else offer.label
            yield Button(label, offer.value, Tone.COMMIT)


def _attacks(survey: Survey, army: Army) -> Iterator[Button[Route]]:
    near = targets(survey, army)[:TARGETS]
    fair = [tile for tile in near if not is_poor(survey, army, tile)]
    for tile in fair[:_ATTACKS]:
        label = previews.destination(survey, army, tile).label
        yield Button(label, MarchTo(army.number, tile), Tone.COMMIT)
    if near and not fair:
        yield Button(tr("Poor odds…"), ArmyDetails(army.number))


def _company(survey: Survey, army: Army) -> Iterator[Button[Route]]:
    """Soldiers are offered the rally point, or to be one, and the largest army on their tile."""
    if not _are_soldiers(army):
        return
    rally, number = survey.civ.rally, army.number
    here = [survey.army(merge.into) for merge in choices.merges(survey, army)]
    if partner := max(filter(_are_soldiers, here), key=lambda a: might(a.units), default=None):
        holds = partner.stance is Stance.HOLDING and survey.city_at(army.tile)
        label = (
            tr("Join the garrison")
            if holds
            else tr("Join army {number} here", number=partner.number)
        )
        yield Button(label, MergeInto(number, partner.number), Tone.COMMIT)
    tile = survey.tile_of(rally) if rally else None
    if tile is None or (survey.room_at(tile) < army.size and tile != army.tile):
        # No land unit would follow an air army, so that is offered only in the menu.
        if not army.flying:
            yield Button(tr("Rally to it"), RallyHere(number), Tone.COMMIT)
    elif rally and rally.army and tile != army.tile and _could_set_out(survey, army, rally):
        yield Button(
            tr("Join army {number}", number=rally.army), FollowArmy(number, rally.army), Tone.COMMIT
        )


def _could_set_out(survey: Survey, army: Army, to: Destination) -> bool:
    """An army that has stopped on its way there is offered to go on instead."""
    halted = army.resumed().mission
    stopped = halted is not None and survey.place_of(halted) == to
    return not stopped and choices.can_send(survey, Send((army.number,), to))


def _are_soldiers(army: Army) -> bool:
    lone_priest = len(army.units) == 1 and army.units[0].can(Ability.PRAY)
    return bool(army.speed) and all(unit.kind.attack for unit in army.units) and not lone_priest


def moves(survey: Survey, army: Army) -> list[Offer[Route]]:
    """Its neighbours and its own cities always fit. The rest is behind "Any other tile"."""
    ways, beside = Ways(survey, army), survey.grid.neighbours[army.tile]
    cities = journey_panel.far_cities(survey, army, ways)[:_FAR_CITIES]
    ranked = previews.destinations(survey, army, ways)
    near = {*beside, *(city.tile for city in survey.cities)}
    kept = sorted(ranked, key=lambda tile: tile not in near)[: MENU_LENGTH - 1 - len(cities)]
    places = [*(previews.destination(survey, army, t) for t in ranked if t in kept), *cities]
    far: Offer[Route] = Offer(
        tr("Any other tile, city or army…"),
        AnyOtherTile(army.number),
        tr("It walks on by itself each turn"),
    )
    return [*(place.leading_to(MarchTo(army.number, place.value)) for place in places), far]


def others(view: WorldView, survey: Survey, army: Army, deeds: list[Deed]) -> list[Offer[Route]]:
    number = army.number
    costly = [deed for deed in deeds if previews.enslaves_own(survey, deed)]
    more = [previews.deed_choice(view, survey, army, d) for d in deeds if d not in costly]
    for merge in choices.merges(survey, army):
        other = survey.army(merge.into)
        label = tr("Join army {number}", number=other.number)
        facts = labels(orders_of(survey, other), army_roll(other))
        more.append(Offer(label, MergeInto(number, other.number), facts))
    more += islice(journey_panel.leaders(survey, army), _NEAREST)
    more += _city_errands(survey, army, Duty.GARRISON)
    more += _city_errands(survey, army, Duty.JOIN_CITY)
    if len(survey.armies) > 1:
        merging = tr("They come and merge with it")
        more.append(Offer(tr("Bring other armies…"), BringOthers(number), merging))
        more.append(Offer(tr("One order for several armies…"), GroupsFromArmy(number)))
    if army.speed and survey.civ.rally != Destination(army=number):
        following = who_follows(army) or tr("They follow it and merge")
        more.append(Offer(tr("Rally new units to it"), RallyHere(number), following))
    if len(army.units) > 1:
        more.append(Offer(tr("Split…"), SplitOff(number), tr("Pick units to form a new army")))
    more += (previews.deed_choice(view, survey, army, deed) for deed in costly)
    about = tr("Its units, what each order does, and what it cannot do")
    return [*more, Offer(tr("Details and help…"), ArmyDetails(number), about)]


def _city_errands(survey: Survey, army: Army, duty: Duty) -> Iterator[Offer[Route]]:
    near = sorted(survey.cities, key=lambda city: survey.grid.distance(city.tile, army.tile))
    for city in near:
        if when := journey_panel.when(survey, army, to := Destination(city.tile), duty):
            yield Offer(errand_name(survey, duty, to), GoToCity(army.number, duty, city.tile), when)
