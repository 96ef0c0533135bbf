"""The position in plain words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from render.language.words import tr, tr_n
from render.siege.battle.scene import Scene
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.text.phrases import Words, phrase, phrase_c
from rules.siege.board import Ground, Resource
from rules.siege.war.economy import amounts
from rules.siege.war.state import Piece, War

NEST = phrase_c("on a hex", "Nest")
STRONGHOLD = phrase_c("on a hex", "Stronghold")
WEB = phrase_c("on a hex", "Web")
SOURCES = {
    Resource.FOOD: phrase_c("on a hex", "Field"),
    Resource.POPULATION: phrase_c("on a hex", "Village"),
    Resource.METAL: phrase_c("on a hex", "Mine"),
    Resource.MILK: phrase_c("on a hex", "Milk Cave"),
}


def title(war: War) -> str:
    return tr("Round {round} of {rounds}", round=war.round, rounds=war.rounds)


def standing(war: War) -> str:
    if war.winners is not None:
        return tr("The spiders win") if war.spider in war.winners else tr("The humans win")
    return tr("Spiders' turn") if war.spiders_up else tr("Humans' turn")


def land(war: War) -> str:
    humans, spiders = war.score(spiders=False), war.score(spiders=True)
    return tr("Resource hexes: humans {humans}, spiders {spiders}.", humans=humans, spiders=spiders)


def battle_title(place: str) -> Words:
    return phrase("Battle at {place}", place=place)


def scene(war: War) -> Scene | None:
    if (fight := war.fight) is None:
        return None
    return Scene(fight.battle, fight.command.seats, battle_title(war.board.grid.name(fight.at)))


def stack(war: War, pieces: Iterable[Piece]) -> str:
    return str(war.rules.roll_call(piece.type for piece in war.in_line(pieces)))


def features(war: War, at: Hex) -> str:
    """List what is on a hex, such as "Stronghold, Field, Village"."""
    board = war.board
    facts: list[Words] = [NEST] if at in war.nests else []
    if at in board.strongholds:
        facts.append(STRONGHOLD)
    facts += [SOURCES[resource] for resource in board.resources(at)]
    if at in war.webs:
        facts.append(WEB)
    if (ground := Ground(board.ground(at))) is not Ground.OPEN or not facts:
        facts.append(ground.label)
    return ", ".join(map(str, facts))


def hex_label(war: War, at: Hex) -> str:
    """Name a hex with its features, as "D8: Stronghold, Field"."""
    return f"{war.board.grid.name(at)}: {features(war, at)}"


def overview(war: War, names: Sequence[str]) -> list[str]:
    players = (
        f"{names[seat]}, {player.faction.label}. {' '.join(_holdings(war, seat))}"
        for seat, player in enumerate(war.players)
    )
    return [f"{title(war)}. {standing(war)}. {land(war)}", _bases(war), *players]


def _holdings(war: War, seat: Seat) -> Iterator[str]:
    player, name = war.players[seat], war.board.grid.name
    if player.out:
        yield tr("Resigned.")
        return
    store = amounts(player.store)
    yield tr("In store: {resources}.", resources=store) if store else tr("Nothing in store.")
    counts = sorted(Counter(piece.at for piece in war.pieces if piece.owner == seat).items())
    posts = ", ".join(tr("{units} on {hex}", units=n, hex=name(at)) for at, n in counts)
    yield tr("Units: {posts}.", posts=posts) if posts else tr("No units.")


def _bases(war: War) -> str:
    name = war.board.grid.name
    nests, homes = (", ".join(map(name, some)) for some in (war.nests, war.board.strongholds))
    left = tr("Nests: {hexes}.", hexes=nests) if nests else tr("No nest is left.")
    return f"{left} {tr('Strongholds: {hexes}.', hexes=homes)}"


def describe(war: War, names: Sequence[str]) -> list[str]:
    return [*overview(war, names), *_hexes(war, names)]


def bare_board(war: War, names: Sequence[str]) -> list[str]:
    heading = tr_n("The board for {count} player.", "The board for {count} players.", len(names))
    return [heading, _bases(war), *_hexes(war, names)]


def _hexes(war: War, names: Sequence[str]) -> list[str]:
    board, lines = war.board, [str(war.board.grid.layout())]
    occupied = {piece.at for piece in war.pieces}
    lines += [
        " ".join(_hex(war, at, names))
        for at in board.grid.hexes
        if board.resources(at) or at in war.holders or at in occupied
    ]
    for ground in list(Ground)[1:]:
        places = [board.grid.name(at) for at in board.grid.hexes if board.ground(at) == ground]
        if places:
            lines.append(f"{ground.label}: {', '.join(places)}.")
    return lines


def _hex(war: War, at: Hex, names: Sequence[str]) -> Iterator[str]:
    yield f"{hex_label(war, at)}."
    if at in war.holders:
        yield tr("Held by {player}.", player=names[war.holders[at]])
    for seat, name in enumerate(names):
        if units := stack(war, (p for p in war.pieces if p.at == at and p.owner == seat)):
            yield tr("{player} has {units}.", player=name, units=units)
