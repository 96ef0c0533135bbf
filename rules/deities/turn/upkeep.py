"""The start of a turn: income, labor and food, healing, production, gateways, standing orders."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.game import Seat
from rules.deities.model.cities import City
from rules.deities.model.events import CityChange, Collected, Produced
from rules.deities.orders import journeys
from rules.deities.orders.standing import growth, rallies, sentries
from rules.deities.turn import demons, healing, resting
from rules.deities.world import cities, production, stacking
from rules.deities.world.income import faith_income, mana_income
from rules.deities.world.play import Play


def upkeep(play: Play, seats: Sequence[Seat]) -> None:
    """Begin the seats' turns. All of them take each step before any takes the next."""
    world = play.world
    for seat in seats:
        _collect(play, seat)
    for tile, harvest in cities.harvests(world).items():
        if world.cities[tile].owner in seats:
            _work_and_feed(play, world.cities[tile], harvest)
    for seat in seats:
        healing.refresh(world, seat)
    for city in [city for city in world.cities.values() if city.owner in seats]:
        _produce(play, city)
    for seat in seats:
        demons.open_gateways(play, seat)
    for seat in seats:
        rallies.drop_lost(play, seat)
        journeys.review(play, seat)
        sentries.wake(play, seat)
        growth.stop_at_the_harvest(play, seat)
        resting.wake(world, seat)


def _collect(play: Play, seat: Seat) -> None:
    world, civ = play.world, play.world.civs[seat]
    mana, faith = mana_income(world, seat), faith_income(world, seat)
    homeless = 0 if world.cities_of(seat) else civ.homeless + 1
    world.amend(
        seat, mana=civ.mana + mana, faith=civ.faith + faith, homeless=homeless, sealed=False
    )
    play.tell_seat(seat, Collected(seat, mana, faith))


def _work_and_feed(play: Play, city: City, harvest: int) -> None:
    fed, starved = cities.worked_and_fed(play.world.rules, city, harvest)
    play.world.cities[city.tile] = fed
    if fed.citizens > city.citizens:
        cities.announce(play, CityChange.GREW, fed)
    elif starved:
        cities.lose_citizens(play, city.tile, starved, CityChange.STARVED)


def _produce(play: Play, city: City) -> None:
    world = play.world
    world.cities[city.tile] = city = replace(city, purchase=None, garrisons=False)
    if (item := production.in_hand(world.rules, city, world.turns_to_come(city.owner))) is None:
        return
    holding, done = production.holding_of(item), production.finished(world.rules, city, item)
    if done and (holding or world.room_at(city.tile) > 0):
        news = Produced(city.owner, city.name, item)
        if holding:
            play.tell_at(city.tile, news)
        else:
            level = production.first_level(world.rules, city)
            unit = stacking.recruit(world, city.owner, item, level)

            rallies.turn_out(world, city, unit, asked_for=bool(city.queue))
            play.tell_seat(city.owner, news)
        world.cities[city.tile] = done
