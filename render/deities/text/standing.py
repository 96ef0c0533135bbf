"""Rally points, missions and repeated purchases in words."""

from collections.abc import Iterable

from render.deities.text.words import place_name, roll_call, sentences
from render.language.words import tr, tr_n
from rules.core.text.phrases import Words, listed
from rules.deities.model import actions
from rules.deities.model.actions import Destination, Duty, RealmOrder, Send
from rules.deities.model.armies import Army, Mission
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.kinds import UnitType
from rules.deities.orders import purchases
from rules.deities.world.refusals import in_words
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def place_words(survey: Survey, place: Destination) -> str:
    if place.tile is None:
        # Translators: as a place in the middle of a sentence, in "New soldiers go to army 4".
        return tr("army {number}", number=place.army)
    city = survey.city_at(place.tile)
    return survey.grid.name(place.tile) if city is None else city.name


def numbered(armies: Iterable[int]) -> Words:
    return listed(map(str, sorted(armies)))


def army_names(armies: Iterable[int]) -> str:
    """Return a label such as "Armies 3 and 5"."""
    each = list(armies)
    return tr_n("Army {numbers}", "Armies {numbers}", len(each), numbers=numbered(each))


def errand_name(survey: Survey, duty: Duty, to: Destination) -> str:
    """Return an order's label, such as "Join army 4"."""
    if to.army is not None:
        return tr("Join army {number}", number=to.army)
    match duty:
        case Duty.GATHER:
            return tr("Gather at {place}", place=place_words(survey, to))
        case Duty.GARRISON:
            return tr("Garrison {city}", city=place_words(survey, to))
        case Duty.JOIN_CITY:
            return tr("Become citizens of {city}", city=place_words(survey, to))


def mission_state(survey: Survey, mission: Mission) -> str:
    """Return the label of an order that stands, such as "Joining army 4"."""
    if (to := survey.place_of(mission)) is None:
        return tr("Going to the rally point")
    if to.army is not None:
        return tr("Joining army {number}", number=to.army)
    match mission.errand:
        case Duty.GATHER:
            return tr("Gathering at {place}", place=place_words(survey, to))
        case Duty.GARRISON:
            return tr("Going to garrison {city}", city=place_words(survey, to))
        case Duty.JOIN_CITY:
            return tr("Becoming citizens of {city}", city=place_words(survey, to))


def sending(survey: Survey, order: Send) -> str:
    return f"{army_names(order.armies)}: {errand_name(survey, order.errand, order.to)}"


def named(view: WorldView, survey: Survey, order: RealmOrder) -> str:
    match order:
        case actions.BuyIn() | actions.RepeatPurchase():
            return _purchase(view, order)
        case actions.SetManaReserve(mana):
            return tr("Keep {mana} mana in reserve", mana=mana)
        case actions.SetRally():
            return _rallying(view, survey, order)
        case actions.SetMilitia(join):
            return tr("New Militia join their city") if join else tr("Keep new Militia as soldiers")


def _purchase(view: WorldView, order: actions.BuyIn | actions.RepeatPurchase) -> str:
    cities = _cities(view, order.cities)
    if order.unit is None:
        return tr("Stop buying every turn in {cities}", cities=cities)
    unit = view.world.rules.kind(order.unit).label
    if isinstance(order, actions.RepeatPurchase):
        return tr("Buy {unit} every turn in {cities}", unit=unit, cities=cities)
    if order.garrison:
        return tr("Buy {unit} to hold {cities}", unit=unit, cities=cities)
    return tr("Buy {unit} in {cities}", unit=unit, cities=cities)


def _rallying(view: WorldView, survey: Survey, order: actions.SetRally) -> str:
    city = None if order.city is None else place_name(view, order.city)
    if order.to is None:
        if city is None:
            return tr("Give up the rally point")
        return tr("Give up the rally point of {city}", city=city)
    place = place_words(survey, order.to)
    if city is None:
        return tr("Rally new units to {place}", place=place)
    return tr("Rally the new units of {city} to {place}", city=city, place=place)


def confirmed(view: WorldView, survey: Survey, order: RealmOrder) -> str | None:
    match order:
        case actions.BuyIn(cities, unit):
            return will_buy(view, cities, unit) if survey.terms.sealed else None
        case actions.RepeatPurchase(cities, None):
            return tr("No more repeated purchases in {cities}.", cities=_cities(view, cities))
        case actions.RepeatPurchase(cities, unit) if unit is not None:
            return tr_n(
                "{cities} buys {unit} every turn.",
                "{cities} buy {unit} every turn.",
                len(cities),
                cities=_cities(view, cities),
                unit=survey.rules.kind(unit).label,
            )
        case actions.SetManaReserve(mana):
            return tr("Repeated purchases will not take you below {mana} mana.", mana=mana)
        case actions.SetRally(city, _):
            return rally_line(survey, city)
    return militia_line(survey)


def will_buy(view: WorldView, cities: tuple[Tile, ...], unit: UnitType) -> str:
    return tr_n(
        "{cities} will buy {unit}.",
        "{cities} will buy {unit}.",
        len(cities),
        cities=_cities(view, cities),
        unit=view.world.rules.kind(unit).label,
    )


def militia_line(survey: Survey) -> str:
    if survey.civ.militia_join:
        return tr("New Militia will join their city.")
    return tr("New Militia will serve as soldiers.")


def rally_line(survey: Survey, home: Tile | None) -> str:
    """Say where the new units of a city go, or those of the realm."""
    city = None if home is None else place_words(survey, Destination(home))
    own = [each.name for each in survey.cities if each.rally and home is None]
    apart = tr_n(
        "{cities} has its own rally point.",
        "{cities} have their own rally points.",
        len(own),
        cities=listed(own),
    )
    if (to := survey.rally_of(home)) is None:
        if city is not None:
            return tr("New units of {city} ask for orders.", city=city)
        return sentences(tr("New units ask for orders."), apart if own else "")
    place = place_words(survey, to)
    if city is None:
        line = tr("New soldiers go to {place}.", place=place)
    else:
        line = tr("New soldiers of {city} go to {place}.", city=city, place=place)
    leader = None if to.army is None else survey.find_army(to.army)
    return sentences(line, who_follows(leader) if leader else "", apart if own else "")


def who_follows(leader: Army) -> str:
    """Say which new soldiers would not rally to an army, unless all land units would."""
    if leader.flying:
        return tr("Only air units as fast as it will follow.")
    return tr("Slower units will not follow.") if leader.speed > 1 else ""


def purchases_due(survey: Survey) -> list[str]:
    """Say what the end of the turn will buy."""
    units = roll_call(survey.rules, (buy.unit for buy in purchases.due(survey) if buy.unit))
    return [tr("Ending the turn buys: {purchases}.", purchases=units)] if units else []


def purchases_missed(view: WorldView, survey: Survey, but: Why | None = None) -> list[str]:
    """Say which repeated purchases will not be made this turn, and why not."""
    missed: dict[Hindrance, list[Tile]] = {}
    for tile, hindrance in purchases.waiting(survey).items():
        missed.setdefault(hindrance, []).append(tile)
    return [
        sentences(
            tr("No purchase in {cities}.", cities=_cities(view, tiles)),
            in_words(view.world, hindrance),
        )
        for hindrance, tiles in missed.items()
        if hindrance.why is not but
    ]


def turns_until(steps: int, moves: int, speed: int) -> int:
    """Return in how many turns an army gets somewhere, which is 0 for this one."""
    return -(-(steps - moves) // speed) if steps > moves else 0


def arrival(turns: int) -> str:
    if not turns:
        return tr("Arrives this turn")
    return tr_n("Arrives in {count} turn", "Arrives in {count} turns", turns)


def _cities(view: WorldView, tiles: Iterable[Tile]) -> Words:
    return listed(place_name(view, tile) for tile in tiles)
