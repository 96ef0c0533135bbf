"""The score, and who wins with whom."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from rules.core.game import Seat
from rules.deities.model.claims import SITES
from rules.deities.model.grid import Tile, tiles, where
from rules.deities.model.kinds import Side
from rules.deities.model.pacts import Bond, Pact
from rules.deities.model.state import World


class Score(Struct, frozen=True):
    cities: int
    tiles: int
    for_citizens: int
    for_land: int
    for_holdings: int
    for_treachery: int = 0
    """The penalty for broken pacts, which is never above 0."""
    collected: int = 0
    sites: int = 0
    """The number of the seat's shrines or gateways, which give no points."""

    @property
    def total(self) -> int:
        built = self.for_citizens + self.for_land + self.for_holdings
        return built + self.for_treachery + self.collected


def score_of(world: World, seat: Seat) -> Score:
    rules, cities, tiles = world.rules, world.cities_of(seat), world.owners.count(str(seat))
    civ, penalty = world.civs[seat], rules.diplomacy.treachery_points if rules.diplomacy else 0
    return Score(
        cities=len(cities),
        tiles=tiles,
        for_citizens=rules.citizen_points * sum(city.citizens for city in cities),
        for_land=rules.tile_points * tiles,
        for_holdings=rules.holding_points * sum(len(city.holdings) for city in cities),
        for_treachery=0 if civ.out else -penalty * len(civ.betrayals),
        collected=civ.collected,
        sites=len(sites_of(world, seat)),
    )


def sites_of(world: World, seat: Seat) -> list[Tile]:
    """Return what a seat holds in the heartland: any shrine if good, its own gateways if evil."""
    side = world.civs[seat].side
    if (
        world.rules.endings is None
        or side is None
        or not world.round
        or SITES[side] not in world.terrain
    ):
        return []
    held = where(world.terrain, SITES[side]) & where(world.owners, str(seat)) & world.heartland
    return [tile for tile in tiles(held) if side is Side.GOOD or world.gateways.get(tile) == seat]


def party_of(world: World, seat: Seat) -> tuple[Seat, ...]:
    """Return those who would win with a seat: its team but for who resigned, or its sworn ally."""
    seats = enumerate(world.civs)
    team = [s for s, civ in seats if world.teams[s] == world.teams[seat] and not civ.resigned]
    allies = [
        pact.other(seat) for pact in world.pacts if seat in pact.seats and is_sworn(world, pact)
    ]
    return tuple(sorted(team + allies))


def sworn_from(world: World, since: int) -> int:
    """Return the round from which an alliance that is made in round `since` shares a win."""
    assert world.rules.diplomacy is not None
    return since + world.rules.diplomacy.sworn_rounds


def is_sworn(world: World, pact: Pact) -> bool:
    """Whether it is an alliance that has stood long enough to share a win."""
    rules = world.rules.diplomacy
    if rules is None or not world.terms.allies_share or pact.bond is not Bond.ALLIANCE:
        return False
    return pact.broken_by is None and world.round >= sworn_from(world, pact.since)


def team_scores(world: World, scores: Sequence[int]) -> Counter[int]:
    """Add up the seats' scores for each team that is still in the game."""
    totals: Counter[int] = Counter()
    for seat in world.living:
        totals[world.teams[seat]] += scores[seat]
    return totals
