"""The abilities by which a unit founds a city, or moves into one."""

from msgspec.structs import replace

from rules.core.text.phrases import Words, phrase
from rules.deities.abilities.act import Act
from rules.deities.abilities.case import Case
from rules.deities.abilities.record import Chosen, Told
from rules.deities.model.events import CityChange
from rules.deities.model.grid import Tile, where
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.terrain import Terrain
from rules.deities.world import cities
from rules.deities.world.survey import Survey

_NO_SITES = (Terrain.WATER, Terrain.GATEWAY, Terrain.SHRINE)


class BuildCity(Chosen):
    obvious = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("The unit becomes a city of 1 citizen.")

    def check(self, case: Case) -> None:
        check_site(case.survey, case.tile)

    def apply(self, act: Act) -> None:
        city = cities.found(act.world, act.army.owner, act.tile, act.rules.founding_labor)
        act.vanish()
        cities.announce(act.play, CityChange.FOUNDED, city)

    def news(self, told: Told) -> None:
        return None


class JoinCity(Chosen):
    routine = True
    obvious = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("The unit becomes a citizen of your city.")

    def check(self, case: Case) -> None:
        case.need_own_city()

    def apply(self, act: Act) -> None:
        city = act.world.cities[act.tile]
        act.world.cities[act.tile] = replace(city, citizens=city.citizens + 1)
        act.vanish()
        act.tell(secret=True)

    def news(self, told: Told) -> None:
        return None


class LaborInCity(Chosen):
    routine = True
    obvious = True
    always_pays = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("The unit adds 1 to your city's labor for good.")

    def check(self, case: Case) -> None:
        city = case.need_own_city()
        case.need(city.slaves < city.citizens, Why.TOO_MANY_SLAVES)

    def apply(self, act: Act) -> None:
        city = act.world.cities[act.tile]
        act.world.cities[act.tile] = replace(city, slaves=city.slaves + 1)
        act.vanish()
        act.tell(secret=True)

    def news(self, told: Told) -> Words:
        return phrase("{user} is put to work in {place}.", user=told.user, place=told.place)


def check_city_limit(survey: Survey) -> None:
    limit = survey.terms.cities
    if survey.civ.founded >= limit and survey.cities:
        raise survey.refusal(Hindrance(Why.CITY_LIMIT, available=limit))


def check_site(survey: Survey, tile: Tile) -> None:
    """Raise `Hindered` unless the seat may build a city on this tile."""
    check_city_limit(survey)
    if survey.terrain[tile] in _NO_SITES or survey.is_partners_land(tile):
        raise survey.refusal(Hindrance(Why.BAD_SITE))
    if survey.grid.within[1][tile] & where(survey.terrain, Terrain.CITY):
        raise survey.refusal(Hindrance(Why.CITY_TOO_NEAR))
