"""The forces that the spiders could bring to one hex in this turn, recruits included."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rules.core.hexes import Hex
from rules.siege.board import Resource
from rules.siege.war import economy
from rules.siege.war.actions import March, Order, Recruit
from rules.siege.war.computer.outlook import Band, Outlook, band

_A_FIGHTER = 2
"""What a Militia's might is taken to be worth where it is wanted, in choosing who goes."""


class Plan(NamedTuple):
    power: int
    gain: float
    first: Order
    """Once this has been given, the rest is a plan that costs less."""


class Levy(NamedTuple):
    """Units that the store can pay for."""

    units: tuple[str, ...]
    band: Band
    power: int
    worth: float
    """What they will be worth after this turn."""


class Column(NamedTuple):
    """Units that are on the board, with what it costs to bring them."""

    marches: tuple[March, ...] = ()
    band: Band = Band()
    power: int = 0
    gain: float = 0


class Musters:
    """Holds good for one position."""

    def __init__(self, outlook: Outlook) -> None:
        war, seat = outlook.war, outlook.seat
        self._outlook = outlook
        self._power = war.players[seat].has(Resource.POWER)
        self._sites = economy.sites(war, seat)
        kinds = economy.recruitable(war, seat)
        self._cheapest = sorted(kinds, key=lambda unit: sum(economy.unit_price(war, unit).values()))
        self._strongest = sorted(kinds, key=lambda unit: -outlook.rules.units[unit].points)
        self._levies: dict[tuple[int, int], Levy | None] = {}

    def targets(self) -> list[Hex]:
        """Return the hexes that a recruit could reach."""
        ways = self._outlook.reach.ways
        return sorted({to for at in self._sites for to in (at, *ways(at))})

    def plans(self, to: Hex, marches: Sequence[March], sizes: range) -> Iterator[tuple[int, Plan]]:
        """Yield the ways to bring so many units to a hex, each with their number.

        `marches` are the largest that lead there. Only where there may be a battle are strong
        recruits and joint marches looked into.
        """
        outlook = self._outlook
        hot = to in outlook.theirs or to in outlook.threatened
        site, steps = self._site_for(to)
        for column in self._columns(to, marches, sizes[-1]) if hot else [Column()]:
            brought = column.band.size
            if len(column.marches) > 1 and brought in sizes and column.power <= self._power:
                gain = column.gain + outlook.gain(to, column.band)
                yield brought, Plan(column.power, gain, column.marches[0])
            if site is None:
                continue
            leaving = next((march for march in column.marches if march.origin == site), None)
            room = self._room(site)
            if not (batch := room + (len(leaving.units) if leaving else 0)):
                continue
            for size in range(max(sizes[0], brought + 1), sizes[-1] + 1):
                count = size - brought
                trips = ceil((count - room) / batch) if leaving else ceil(count / batch)
                strengths = range(count + 1) if size == sizes[-1] else (0, count)
                for strong in strengths if hot else (0,):
                    if (levy := self._levy(strong, count - strong)) is None:
                        continue
                    power = column.power + levy.power + steps * max(0, trips)
                    if power <= self._power:
                        gain = outlook.gain(to, column.band.plus(levy.band))
                        unit = levy.units[0]
                        recruit = Recruit(site, unit, min(room, levy.units.count(unit)))
                        first = leaving if leaving and not room else recruit
                        yield size, Plan(power, gain + column.gain + levy.worth, first)

    def _room(self, at: Hex) -> int:
        return self._outlook.rules.stack - self._outlook.ours.get(at, Band()).size

    def _site_for(self, to: Hex) -> tuple[Hex | None, int]:
        """Return the nest from which recruits would best come, and the steps from there."""
        if to in self._sites:
            return to, 0
        ways = self._outlook.reach.ways
        steps = {at: len(ways(at)[to]) - 1 for at in self._sites if to in ways(at)}
        site = min(
            steps, key=lambda at: (not self._room(at), steps[at], -self._room(at)), default=None
        )
        return site, 0 if site is None else steps[site]

    def _columns(self, to: Hex, marches: Sequence[March], room: int) -> list[Column]:
        """Return ever larger joint marches: of all who can be spared, and of the strong alone."""
        basic, found = self._cheapest[0], {Column(): None}
        everybody = [self._best_part(march) for march in marches]
        strong = [
            self._part(march, units)
            for march in marches
            if (units := tuple(unit for unit in march.units if unit != basic))
        ]
        for parts in (everybody, strong):
            column = Column()
            for part in sorted(parts, key=self._merit, reverse=True):
                if self._merit(part) <= 0 or not (left := room - column.band.size):
                    break
                [march] = part.marches
                joins = self._part(march, march.units[:left])
                column = Column(
                    column.marches + joins.marches,
                    column.band.plus(joins.band),
                    column.power + joins.power,
                    column.gain + joins.gain,
                )
                found[column] = None
        return list(found)

    def _best_part(self, march: March) -> Column:
        groups = dict.fromkeys([march.units, march.units[:-1] or march.units])
        return max((self._part(march, units) for units in groups), key=self._merit)

    def _part(self, march: March, units: tuple[str, ...]) -> Column:
        outlook, origin = self._outlook, march.origin
        movers, steps = band(outlook.rules, units), len(outlook.reach.ways(origin)[march.to]) - 1
        gain = outlook.gain(origin, movers.gone)
        return Column((March(origin, march.to, units),), movers, steps, gain)

    @staticmethod
    def _merit(part: Column) -> float:
        return _A_FIGHTER * part.band.might + part.gain - part.power / 2

    def _levy(self, strong: int, cheap: int) -> Levy | None:
        if (strong, cheap) not in self._levies:
            self._levies[strong, cheap] = self._raise(strong, cheap)
        return self._levies[strong, cheap]

    def _raise(self, strong: int, cheap: int) -> Levy | None:
        """Strong recruits leave the Magic for one Web."""
        outlook = self._outlook
        war, rules = outlook.war, outlook.rules
        store, units = Counter(war.players[outlook.seat].store), []
        store[Resource.MAGIC] = max(0, store[Resource.MAGIC] - rules.web.get(Resource.MAGIC, 0))
        for kinds in [self._strongest] * strong + [self._cheapest] * cheap:
            for unit in kinds:
                price = rules.units[unit].cost
                if all(store[resource] >= amount for resource, amount in price.items()):
                    store.subtract(price)
                    units.append(unit)
                    break
            else:
                return None
        worth = sum(band(rules, (unit,)).might ** outlook.temper.quality for unit in units)
        worth *= outlook.temper.recruit * (outlook.rounds_left - 1) / war.rounds
        power = self._power - store[Resource.POWER]
        return Levy(tuple(units), band(rules, tuple(units)), power, worth)
