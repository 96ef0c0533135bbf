"""A use of an ability that is being checked, against what its player knows."""

from typing import NamedTuple

from rules.deities.model.actions import Use
from rules.deities.model.armies import Army
from rules.deities.model.cities import City
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world.survey import Survey


class Case(NamedTuple):
    """Each `need` raises `Hindered` unless it is met."""

    survey: Survey
    army: Army
    unit: Unit
    use: Use
    tile: Tile

    @property
    def terrain(self) -> str:
        return self.survey.terrain[self.tile]

    @property
    def own_city(self) -> City | None:
        city = self.survey.city_at(self.tile)
        return city if city and city.owner == self.survey.seat else None

    def need(self, met: object, why: Why, *, city: str = "", available: int = 0) -> None:
        if not met:
            raise self.survey.refusal(Hindrance(why, city=city, available=available))

    def need_own_city(self) -> City:
        if (city := self.own_city) is None:
            raise self.survey.refusal(Hindrance(Why.NOT_IN_OWN_CITY))
        return city

    def need_unwalled_city(self) -> City:
        city = self.survey.city_at(self.tile)
        if city is None or self.survey.is_partners_land(self.tile):
            raise self.survey.refusal(Hindrance(Why.NO_CITY_IN_REACH))
        self.need(not city.walled, Why.WALLED, city=city.name)
        return city

    def need_room_for_one(self) -> None:
        survey, army = self.survey, self.army
        arriving = army.size if survey.army(army.number).tile != army.tile else 0
        self.need(survey.terrain[army.tile] != Terrain.WATER, Why.OVER_WATER)
        self.need(survey.room_at(army.tile) > arriving, Why.TILE_FULL)

    def need_enemy(self) -> None:
        self.need(self.survey.hostile >> self.tile & 1, Why.NO_ENEMY)

    def need_dead_deity(self) -> None:
        self.need(not self.survey.deity_lives, Why.DEITY_LIVES)
