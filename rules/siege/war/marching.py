"""Standing marches: units that walk on towards a far hex, turn after turn."""

from collections import Counter
from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from msgspec.structs import replace

from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.siege.war import economy, movement
from rules.siege.war.actions import WarReason
from rules.siege.war.events import Marched, MarchReport
from rules.siege.war.movement import Reach, Way
from rules.siege.war.play import Play
from rules.siege.war.state import Hitch, Piece, StandingMarch, War


class Column(NamedTuple):
    """Units that stand together, and march together."""

    seat: Seat
    at: Hex
    march: StandingMarch
    pieces: list[Piece]

    @property
    def moves(self) -> int:
        return min(piece.moves for piece in self.pieces)

    def report(self, reached: Hex, hitch: Hitch | None, *enemies: Hex) -> MarchReport:
        units = tuple(piece.type for piece in self.pieces)
        return MarchReport(self.seat, units, self.at, reached, self.march.to, hitch, enemies)


class Journey(NamedTuple):
    barred: int
    """How many hexes with enemies lie on the way, short of its end."""
    turns: int
    toll: int
    """For one unit, or a group of spiders."""
    way: Way


def columns(war: War, seat: Seat) -> list[Column]:
    """Return a seat's columns, the nearest to its goal first, to make room for those behind."""
    groups: dict[tuple[Hex, StandingMarch], list[Piece]] = {}
    for piece in war.in_line(p for p in war.pieces if p.owner == seat and p.march):
        assert piece.march is not None
        groups.setdefault((piece.at, piece.march), []).append(piece)
    found = (Column(seat, *key, pieces) for key, pieces in groups.items())
    return sorted(found, key=lambda column: (len(column.march.way), column.at, column.march.to))


def journeys(war: War, seat: Seat, origin: Hex) -> dict[Hex, Journey]:
    """Return the quickest, cheapest way to each hex, round the enemy wherever that can be done."""
    reach, enemies = Reach(war, seat), war.occupied(spiders=seat != war.spider)
    found: dict[Hex, Journey] = {}
    frontier = [Journey(0, 0, 0, (origin,))]
    while frontier:
        barred, turns, toll, way = journey = heappop(frontier)
        if way[-1] in found:
            continue
        found[way[-1]] = journey
        barred += way[-1] in enemies
        for to, leg in reach.ways(way[-1]).items():
            if to not in found:
                [price] = movement.toll(war, seat, leg, 1).values()
                heappush(frontier, Journey(barred, turns + 1, toll + price, (*way, *leg[1:])))
    del found[origin]
    return found


def send(play: Play, seat: Seat, origin: Hex, to: Hex, units: Sequence[str]) -> None:
    war, grid = play.war, play.war.board.grid
    pieces = movement.pick(war, seat, grid.check(origin), units, 0)
    _set_out(play, seat, origin, grid.check(to), pieces)


def resume(play: Play, seat: Seat, at: Hex, to: Hex) -> None:
    war = play.war
    pieces = _marchers(war, seat, at, to)
    if in_battle(war, seat, pieces):
        raise Refusal(
            WarReason.TOO_SOON, phrase("Units that fight in this turn march on in the next.")
        )
    _set_out(play, seat, at, to, pieces)


def cancel(war: War, seat: Seat, at: Hex, to: Hex) -> None:
    assign(war, _marchers(war, seat, at, to), None)


def in_battle(war: War, seat: Seat, pieces: Iterable[Piece]) -> bool:
    return any(piece.fought or war.enemies_at(piece.at, seat) for piece in pieces)


def assign(war: War, pieces: Iterable[Piece], march: StandingMarch | None) -> list[Piece]:
    """Give pieces a march or take it away, and return them as they then are."""
    changed = []
    for piece in pieces:
        changed.append(replace(piece, march=march))
        war.pieces[war.pieces.index(piece)] = changed[-1]
    return changed


def taken_in_hand(war: War, seat: Seat, pieces: Sequence[Piece], to: Hex) -> list[Piece]:
    """A move by hand ends a unit's march. An attack short of its goal only stops it."""

    def kept(march: StandingMarch | None) -> StandingMarch | None:
        if march is None or march.to == to or not war.enemies_at(to, seat):
            return None
        return StandingMarch(march.to, stopped=Hitch.BATTLE)

    return [assign(war, [p], kept(p.march))[0] if p.march else p for p in pieces]


def stop_after_battles(play: Play, seat: Seat) -> None:
    """A march also ends if a retreat has brought it to its goal."""
    for column in columns(play.war, seat):
        if column.at == column.march.to:
            assign(play.war, column.pieces, None)
        elif column.march.stopped is not Hitch.BATTLE and in_battle(play.war, seat, column.pieces):
            stopped = StandingMarch(column.march.to, stopped=Hitch.BATTLE)
            assign(play.war, column.pieces, stopped)
            play.events.append(column.report(column.at, Hitch.BATTLE))


def look_ahead(play: Play, seat: Seat) -> None:
    """Stop marches as their turn begins, so that to resume one loses no time."""
    for column in columns(play.war, seat):
        if not column.march.stopped and (stop := _stop(play.war, column)):
            play.events.append(stop)


def walk_on(play: Play, column: Column) -> MarchReport:
    """Take a column as far as it gets in this turn, unless it has to stop."""
    war, march = play.war, column.march
    if march.stopped:
        still_there = march.enemies if _is_unchanged(war, column) else ()
        return column.report(column.at, march.stopped, *still_there)
    if not column.moves and not in_battle(war, column.seat, column.pieces):
        return column.report(column.at, None)
    return _stop(war, column) or _walk(play, column)


def _is_unchanged(war: War, column: Column) -> bool:
    """Whether the enemies that stopped a column stand as they did. A Barrage can clear them."""
    march = column.march
    if march.round != war.round or not all(war.enemies_at(e, column.seat) for e in march.enemies):
        return False
    return march.stopped is not Hitch.NO_WAY or not _has_way_round(war, column)


def _has_way_round(war: War, column: Column) -> bool:
    best = journeys(war, column.seat, column.at).get(column.march.to)
    return best is not None and not best.barred


def obstacle(war: War, seat: Seat, at: Hex, to: Hex) -> Hex | None:
    """Return where even the best way from a hex meets the enemy within a turn's stride."""
    journey = journeys(war, seat, at).get(to)
    ahead = journey.way[1 : war.rules.stride + 1] if journey else ()
    return next((there for there in ahead if war.enemies_at(there, seat)), None)


def near(war: War, seat: Seat, way: Iterable[Hex]) -> tuple[Hex, ...]:
    """Return the hex of each enemy unit that is within a turn's stride of a way."""
    grid, stride = war.board.grid, war.rules.stride
    close = {at for here in way for at in grid.hexes if grid.distance(here, at) <= stride}
    enemies = (piece for piece in war.pieces if not war.allied(piece.owner, seat))
    return tuple(sorted(piece.at for piece in enemies if piece.at in close))


def _marchers(war: War, seat: Seat, at: Hex, to: Hex) -> list[Piece]:
    meant = (c for c in columns(war, seat) if (c.at, c.march.to) == (at, to))
    if not (pieces := [piece for column in meant for piece in column.pieces]):
        raise Refusal(WarReason.NO_SUCH_ORDER, phrase("You have no such march."))
    return pieces


def _set_out(play: Play, seat: Seat, origin: Hex, to: Hex, pieces: Sequence[Piece]) -> None:
    """Whoever gives the word has seen the enemies that are near the first part of the way."""
    war = play.war
    if (journey := journeys(war, seat, origin).get(to)) is None:
        raise _no_way(war, seat, origin, to)
    if war.enemies_at(journey.way[1], seat):
        enemy = war.board.grid.name(journey.way[1])
        message = phrase("A march starts no battle. To attack {hex}, move there.", hex=enemy)
        raise Refusal(WarReason.NO_WAY, message)
    seen = near(war, seat, journey.way[: war.rules.stride + 1])
    march = StandingMarch(to, journey.way[1:], seen, round=war.round)
    column = Column(seat, origin, march, war.in_line(assign(war, pieces, march)))
    play.events.append(_walk(play, column) if column.moves else column.report(origin, None))


def _no_way(war: War, seat: Seat, origin: Hex, to: Hex) -> Refusal:
    enterable = war.board.admits(to, spiders=seat == war.spider)
    if to == origin or not enterable or to in movement.closed(war, seat):
        return movement.no_way(war, seat, origin, to)
    message = phrase("No way to {hex} is open.", hex=war.board.grid.name(to))
    return Refusal(WarReason.NO_WAY, message)


def _stop(war: War, column: Column) -> MarchReport | None:
    """Stop a column if it has cause to, and say why."""
    seat, at, march = column.seat, column.at, column.march
    ahead = march.way[: war.rules.stride]
    barring = [there for there in ahead if war.enemies_at(there, seat)][:1]
    newly_near = Counter(near(war, seat, (at, *ahead))) - Counter(march.enemies)
    if in_battle(war, seat, column.pieces):
        hitch, enemies = Hitch.BATTLE, []
    elif barring:
        hitch = Hitch.ENEMY_IN_THE_WAY if _has_way_round(war, column) else Hitch.NO_WAY
        enemies = barring
    elif newly_near:
        hitch, enemies = Hitch.ENEMY_NEAR, list(newly_near)
    else:
        return None
    assign(war, column.pieces, StandingMarch(march.to, (), tuple(enemies), hitch, war.round))
    return column.report(at, hitch, *enemies)


def _walk(play: Play, column: Column) -> MarchReport:
    war, (seat, at, march, pieces) = play.war, column
    ways, hitch = Reach(war, seat).ways(at), Hitch.CLOSED
    for steps, there in reversed(list(enumerate(march.way[: column.moves], 1))):
        if there not in ways or len(ways[there]) > steps + 1 or war.enemies_at(there, seat):
            continue
        if (found := _hitch(war, column, ways[there])) is not None:
            hitch = found
            continue
        economy.pay(war, seat, movement.toll(war, seat, ways[there], len(pieces)))
        onward = replace(march, way=march.way[steps:]) if there != march.to else None
        movement.advance(war, seat, assign(war, pieces, onward), ways[there])
        play.events.append(Marched(seat, ways[there], tuple(piece.type for piece in pieces)))
        return column.report(there, None)
    return column.report(at, hitch)


def _hitch(war: War, column: Column, leg: Way) -> Hitch | None:
    seat, units = column.seat, len(column.pieces)
    if movement.is_webbed(war, column.at, seat):
        return Hitch.WEBBED
    if economy.room_at(war, leg[-1], seat) < units:
        return Hitch.NO_ROOM
    price = movement.toll(war, seat, leg, units)
    dear = any(war.players[seat].has(resource) < amount for resource, amount in price.items())
    return Hitch.TOO_DEAR if dear else None
