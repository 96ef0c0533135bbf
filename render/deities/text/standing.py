"""Rally points, missions and repeated purchases in words."""

from collections.abc import Iterable

from render.deities.text.words import place_name
from rules.core.text.english import counted, listed, plural
from rules.deities.model import actions
from rules.deities.model.actions import Destination, Duty, RealmOrder, Send
from rules.deities.model.armies import Mission
from rules.deities.model.grid import Tile
from rules.deities.orders import purchases
from rules.deities.world.production import item_name
from rules.deities.world.refusals import in_words
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_ERRANDS = {
    Duty.GATHER: ("gather at", "gathering at"),
    Duty.GARRISON: ("garrison", "going to garrison"),
    Duty.JOIN_CITY: ("become citizens of", "to become citizens of"),
}
"""As an order, and while it stands."""


def place_words(survey: Survey, place: Destination) -> str:
    if place.tile is None:
        return f"army {place.army}"
    city = survey.city_at(place.tile)
    return survey.grid.name(place.tile) if city is None else city.name


def errand_words(survey: Survey, mission: Mission, *, standing: bool = False) -> str:
    """Such as "join army 4", or while it stands, "joining army 4"."""
    place = survey.place_of(mission)
    if place is None:
        return "going to the rally point" if standing else "go to the rally point"
    verbs = _ERRANDS[mission.errand] if place.army is None else ("join", "joining")
    return f"{verbs[standing]} {place_words(survey, place)}"


def army_numbers(numbers: Iterable[int]) -> str:
    """Such as "armies 3 and 5"."""
    each = [str(number) for number in sorted(numbers)]
    return f"{plural('army', 'armies', len(each))} {listed(each)}"


def sending(survey: Survey, order: Send) -> str:
    errand = errand_words(survey, Mission(order.errand, order.to))
    return f"{army_numbers(order.armies).capitalize()}: {errand}"


def named(view: WorldView, survey: Survey, order: RealmOrder) -> str:
    match order:
        case actions.BuyIn(cities, unit, garrison):
            where = f"{'to hold' if garrison else 'in'} {_cities(view, cities)}"
            return f"Buy {item_name(survey.rules, unit)} {where}"
        case actions.RepeatPurchase(cities, unit):
            what = f"Buy {item_name(survey.rules, unit)}" if unit else "Stop buying"
            return f"{what} every turn in {_cities(view, cities)}"
        case actions.SetManaReserve(mana):
            return f"Keep {mana} mana in reserve"
        case actions.SetRally(city, to):
            whose = "" if city is None else f" of {place_name(view, city)}"
            if to is None:
                return f"Give up the rally point{whose}"
            return f"Rally the new units{whose} to {place_words(survey, to)}"
        case actions.SetMilitia(join):
            return f"Have new Militia {'join their city' if join else 'serve as soldiers'}"


def confirmed(view: WorldView, survey: Survey, order: RealmOrder) -> str | None:
    match order:
        case actions.BuyIn(cities, unit):
            sealed = f"{_cities(view, cities)} will buy {item_name(survey.rules, unit)}."
            return sealed if survey.terms.sealed else None
        case actions.RepeatPurchase(cities, unit):
            what = item_name(survey.rules, unit) if unit else "nothing"
            return f"{_cities(view, cities)} will buy {what} at the end of each turn."
        case actions.SetManaReserve(mana):
            return f"Repeated purchases will not take you below {mana} mana."
        case actions.SetRally(city, _):
            return rally_line(survey, city)
        case actions.SetMilitia(join):
            return f"New Militia will {'join their city' if join else 'serve as soldiers'}."


def rally_line(survey: Survey, home: Tile | None) -> str:
    """Say where the new units of a city go, or those of the realm."""
    whose = "" if home is None else f" of {place_words(survey, Destination(home))}"
    own = [city.name for city in survey.cities if city.rally and home is None]
    but = f", but for those of {listed(own)}" if own else ""
    if (to := survey.rally_of(home)) is None:
        return f"New units{whose} ask for orders{but}."
    leader = None if to.army is None else survey.find_army(to.army)
    which = ""
    if leader and (leader.flying or leader.speed > 1):
        which = f" if they {'fly and ' if leader.flying else ''}can keep up with it"
    return f"New soldiers{whose} go to {place_words(survey, to)}{which}{but}."


def purchases_due(view: WorldView, survey: Survey) -> list[str]:
    """Say what the end of the turn will buy, and where it will buy nothing after all."""
    due = purchases.due(survey)
    bought: dict[str, list[Tile]] = {}
    for buy in due:
        bought.setdefault(str(item_name(survey.rules, buy.unit or "")), []).append(buy.city)
    each = "; ".join(f"{unit} in {_cities(view, cities)}" for unit, cities in bought.items())
    lines = [f"Ending the turn buys: {each}."] if due else []
    for tile, hindrance in purchases.waiting(survey).items():
        lines.append(f"No purchase in {place_name(view, tile)}. {in_words(view.world, hindrance)}")
    return lines


def arrival(steps: int, moves: int, speed: int) -> str:
    """Say when an army gets somewhere, such as "in 2 turns"."""
    later = -(-(steps - moves) // speed) if steps > moves else 0
    return f"in {counted(later, 'turn', 'turns')}" if later else "this turn"


def _cities(view: WorldView, tiles: Iterable[Tile]) -> str:
    return listed(place_name(view, tile) for tile in tiles)
