"""Where units can go, and what that costs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from rules.core.game import Seat
from rules.core.hexes import Hex, HexGrid
from rules.core.refusal import Refusal
from rules.core.text.phrases import Phrase, phrase, phrase_n
from rules.siege.board import Board, Ground, Resource
from rules.siege.war import economy
from rules.siege.war.actions import March, WarReason
from rules.siege.war.economy import Price
from rules.siege.war.state import Piece, War

Way = tuple[Hex, ...]
"""The hexes of a move, beginning with the one on which the units stand."""


def is_webbed(war: War, at: Hex, seat: Seat) -> bool:
    return seat != war.spider and at in war.webs


def free_pieces(war: War, seat: Seat, at: Hex) -> list[Piece]:
    """Return a seat's units on a hex that neither a battle nor a web holds there."""
    if is_webbed(war, at, seat) or war.enemies_at(at, seat):
        return []
    return war.in_line([p for p in war.pieces if p.at == at and p.owner == seat and not p.fought])


def stops(war: War, seat: Seat) -> set[Hex]:
    """Return the hexes at which a seat's units have to stop."""
    enemy = seat != war.spider
    webs = war.webs if enemy else ()
    return {*war.occupied(spiders=enemy), *war.held(spiders=enemy), *webs}


def closed(war: War, seat: Seat) -> set[Hex]:
    """Return the hexes that are being fought over, or whose enemies have all fought this turn."""
    enemies = [piece for piece in war.pieces if not war.allied(piece.owner, seat)]
    spent = {piece.at for piece in enemies} - {piece.at for piece in enemies if not piece.fought}
    return spent | war.kept_clear


class Reach:
    """Where a seat's units can go in one position."""

    def __init__(self, war: War, seat: Seat) -> None:
        self.war, self.seat, self._stride = war, seat, war.rules.stride
        self._halts, self._barred = frozenset(stops(war, seat)), frozenset(closed(war, seat))
        self._friends = Counter([p.at for p in war.pieces if war.allied(p.owner, seat)])
        self._ways: dict[Hex, Mapping[Hex, Way]] = {}

    def ways(self, origin: Hex) -> Mapping[Hex, Way]:
        """Return the shortest, cheapest way to each hex within a turn's stride, room or no room."""
        if origin not in self._ways:
            self._ways[origin] = self._searched(origin)
        return self._ways[origin]

    def _searched(self, origin: Hex) -> Mapping[Hex, Way]:
        board = self.war.board
        halts = self._halts & _on_the_way(board.grid, origin, self._stride)
        spiders = self.seat == self.war.spider
        return _search(board, origin, self._stride, halts, self._barred, spiders=spiders)

    def largest_marches(self, origin: Hex) -> Iterator[March]:
        """For each way, yield the dearest units that room and stores let take it together."""
        war, seat, stack = self.war, self.seat, self.war.rules.stack
        free = [piece for piece in free_pieces(war, seat, origin) if piece.moves]
        if not free:
            return
        able = [
            tuple(p.type for p in free if p.moves >= steps) for steps in range(self._stride + 1)
        ]
        for to, path in self.ways(origin).items():
            [(resource, each)] = toll(war, seat, path, 1).items()
            affordable = war.players[seat].has(resource) // each
            most = stack if seat == war.spider and affordable else affordable
            if movers := able[len(path) - 1][: min(most, stack - self._friends[to])]:
                yield March(origin, to, movers)


@lru_cache(maxsize=512)
def _on_the_way(grid: HexGrid, origin: Hex, stride: int) -> frozenset[Hex]:
    """Return the hexes at which a halt would cut a move from `origin` short."""
    near = {origin}
    for _ in range(stride - 1):
        near |= {to for at in near for to in grid.neighbours[at]}
    return frozenset(near)


@lru_cache(maxsize=512)
def _search(
    board: Board,
    origin: Hex,
    stride: int,
    halts: frozenset[Hex],
    barred: frozenset[Hex],
    *,
    spiders: bool,
) -> Mapping[Hex, Way]:
    """The computer asks for the same ways after each of its orders, so they are kept."""
    found: dict[Hex, Way] = {origin: (origin,)}
    frontier = [origin]
    for _ in range(stride):
        reached = []
        for here in sorted(frontier, key=lambda at: board.ground(at) == Ground.RIVER):
            for to in board.grid.neighbours[here]:
                if to not in found and to not in barred and board.admits(to, spiders=spiders):
                    found[to] = (*found[here], to)
                    reached.append(to)
        frontier = [at for at in reached if at not in halts]
    del found[origin]
    return found


def toll(war: War, seat: Seat, path: Way, units: int) -> Price:
    if seat == war.spider:
        return {Resource.POWER: len(path) - 1}
    steps = sum([2 if war.board.ground(at) == Ground.RIVER else 1 for _, at in pairwise(path)])
    return {Resource.FOOD: units * steps}


def pick(war: War, seat: Seat, origin: Hex, units: Sequence[str], steps: int) -> list[Piece]:
    """Return the pieces that an order means: of each type, those with the fewest moves to spare.

    Pieces on a standing march are picked last.
    """
    place = war.board.grid.name(origin)
    if is_webbed(war, origin, seat):
        message = phrase("A Web bars humans from leaving {hex} this turn.", hex=place)
        raise Refusal(WarReason.WEBBED, message)
    able = [piece for piece in free_pieces(war, seat, origin) if piece.moves >= steps]
    left, picked = sorted(able, key=lambda piece: (piece.march is not None, piece.moves)), []
    for unit in units:
        if piece := next((piece for piece in left if piece.type == unit), None):
            left.remove(piece)
            picked.append(piece)
    if not units or len(picked) < len(units):
        if names := war.rules.roll_call(piece.type for piece in able):
            message = phrase(
                "Your units on {hex} that can still go so far: {units}.", hex=place, units=names
            )
        else:
            message = phrase("You have no unit on {hex} that can still go so far.", hex=place)
        raise Refusal(WarReason.NO_SUCH_UNIT, message)
    return picked


def check_march(war: War, seat: Seat, order: March) -> tuple[Way, list[Piece]]:
    grid = war.board.grid
    path = Reach(war, seat).ways(grid.check(order.origin)).get(grid.check(order.to))
    if path is None:
        raise no_way(war, seat, order.origin, order.to)
    pieces = pick(war, seat, order.origin, order.units, len(path) - 1)
    economy.check_room(war, order.to, seat, len(pieces))
    return path, pieces


def no_way(war: War, seat: Seat, origin: Hex, to: Hex) -> Refusal:
    board, name = war.board, war.board.grid.name(to)
    if to == origin:
        why = phrase("They stand on {hex} already.", hex=name)
    elif board.ground(to) == Ground.MOUNTAIN:
        why = phrase("{hex} is a mountain, which nobody enters.", hex=name)
    elif not board.admits(to, spiders=seat == war.spider):
        why = phrase("{hex} is a river, which spiders cross only at a ford.", hex=name)
    elif to in war.kept_clear:
        why = phrase("{hex} has to wait until the battle and its retreat are over.", hex=name)
    elif to in closed(war, seat):
        why = phrase(
            "The units on {hex} have had their battle, and are left alone this turn.", hex=name
        )
    else:
        why = _out_of_reach(war, seat, origin, to)
    return Refusal(WarReason.NO_WAY, why)


def _out_of_reach(war: War, seat: Seat, origin: Hex, to: Hex) -> Phrase:
    """Name the hex that cuts a move short, if it would otherwise get there."""
    name, stride, spiders = war.board.grid.name, war.rules.stride, seat == war.spider
    way = _search(war.board, origin, stride, frozenset(), frozenset(), spiders=spiders).get(to, ())
    for at in way[1:-1]:
        goal, stop = name(to), name(at)
        if at in closed(war, seat):
            return phrase(
                "{hex} is out of reach: a battle has closed {stop} for now.", hex=goal, stop=stop
            )
        if is_webbed(war, at, seat):
            return phrase(
                "{hex} is out of reach: the Web over {stop} is in the way.", hex=goal, stop=stop
            )
        if at in stops(war, seat):
            return phrase(
                "{hex} is out of reach: units stop on the enemy's {stop}.", hex=goal, stop=stop
            )
    return phrase_n(
        "{hex} is out of reach: units move {count} hex a turn.",
        "{hex} is out of reach: the way is longer than the {count} hexes that units move.",
        stride,
        hex=name(to),
    )


def advance(war: War, seat: Seat, pieces: Sequence[Piece], path: Way) -> None:
    halted = path[-1] in stops(war, seat)
    for piece in pieces:
        moves = 0 if halted else max(0, piece.moves - len(path) + 1)
        war.pieces[war.pieces.index(piece)] = replace(piece, at=path[-1], moves=moves)
