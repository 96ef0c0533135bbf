"""The position in plain words."""

from collections.abc import Iterable, Sequence

from render.siege.battle.scene import Scene
from rules.core.hexes import Hex
from rules.siege.board import Ground, Resource
from rules.siege.war.economy import amounts
from rules.siege.war.state import Piece, War

_SOURCES = {
    Resource.FOOD: "Field",
    Resource.POPULATION: "Village",
    Resource.METAL: "Mine",
    Resource.MILK: "Milk Cave",
}


def title(war: War) -> str:
    return f"Round {war.round} of {war.rounds}"


def standing(war: War) -> str:
    if war.winners is not None:
        return "The spiders win" if war.spider in war.winners else "The humans win"
    return "Spiders' turn" if war.spiders_up else "Humans' turn"


def land(war: War) -> str:
    return f"Resource hexes: humans {war.score(spiders=False)}, spiders {war.score(spiders=True)}"


def scene(war: War) -> Scene | None:
    if (fight := war.fight) is None:
        return None
    return Scene(fight.battle, fight.command.seats, f"Battle at {war.board.grid.name(fight.at)}")


def stack(war: War, pieces: Iterable[Piece]) -> str:
    return war.rules.roll_call(piece.type for piece in war.in_line(pieces))


def features(war: War, at: Hex) -> str:
    """Such as "stronghold, Field, Village"."""
    board, facts = war.board, []
    if at in war.nests:
        facts.append("nest")
    if at in board.strongholds:
        facts.append("stronghold")
    facts += [_SOURCES[resource] for resource in board.resources(at)]
    if at in war.webs:
        facts.append("webbed")
    if (ground := Ground(board.ground(at))) is not Ground.OPEN or not facts:
        facts.append(ground.label.lower())
    return ", ".join(facts)


def overview(war: War, names: Sequence[str]) -> list[str]:
    grid, lines = war.board.grid, [f"{title(war)}. {standing(war)}. {land(war)}."]
    for seat, player in enumerate(war.players):
        places = sorted({piece.at for piece in war.pieces if piece.owner == seat})
        counts = (sum(p.at == at and p.owner == seat for p in war.pieces) for at in places)
        posts = ", ".join(f"{n} on {grid.name(at)}" for at, n in zip(places, counts, strict=True))
        facts = "resigned" if player.out else f"{amounts(player.store)}. Units: {posts or 'none'}"
        lines.append(f"{names[seat]}, {player.faction}: {facts}.")
    return [lines[0], _bases(war), *lines[1:]]


def _bases(war: War) -> str:
    name = war.board.grid.name
    nests, homes = (", ".join(map(name, some)) for some in (war.nests, war.board.strongholds))
    return f"Nests: {nests or 'none'}. Strongholds: {homes}."


def describe(war: War, names: Sequence[str]) -> list[str]:
    return [*overview(war, names), *_hexes(war, names)]


def bare_board(war: War, names: Sequence[str]) -> list[str]:
    return [f"The board for {len(names)} players.", _bases(war), *_hexes(war, names)]


def _hexes(war: War, names: Sequence[str]) -> list[str]:
    board, lines = war.board, [str(war.board.grid.layout())]
    occupied = {piece.at for piece in war.pieces}
    lines += [
        f"{board.grid.name(at)}: {_hex(war, at, names)}."
        for at in board.grid.hexes
        if board.resources(at) or at in war.holders or at in occupied
    ]
    for ground in list(Ground)[1:]:
        places = [board.grid.name(at) for at in board.grid.hexes if board.ground(at) == ground]
        if places:
            lines.append(f"{ground.label}: {', '.join(places)}.")
    return lines


def _hex(war: War, at: Hex, names: Sequence[str]) -> str:
    parts = [
        features(war, at) + (f", held by {names[war.holders[at]]}" if at in war.holders else "")
    ]
    for seat, name in enumerate(names):
        if units := stack(war, (p for p in war.pieces if p.at == at and p.owner == seat)):
            parts.append(f"{name} has {units}")
    return "; ".join(parts)
