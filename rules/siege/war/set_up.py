"""The board before the first turn."""

from msgspec.structs import replace

from rules.core.delegation import Battles, Delegation
from rules.core.dice import Dice
from rules.core.game import Closes, Step
from rules.core.options import TUTORIAL, Settings
from rules.siege.maps.boards import design_for
from rules.siege.ruleset import SiegeRuleset
from rules.siege.units import Faction, Specials
from rules.siege.war import sequence
from rules.siege.war.events import WarEvent
from rules.siege.war.play import Play
from rules.siege.war.state import Piece, Player, War

_HUMANS = {"wardens": Faction.WARDENS, "riders": Faction.RIDERS, "chapel": Faction.CHAPEL}
"""By the value of the option `faction`."""


def factions(settings: Settings, seats: int) -> list[Faction]:
    """Return who each seat plays."""
    first, in_turn = list(_HUMANS).index(settings["faction"]), list(_HUMANS.values())
    humans = [in_turn[(first + place) % len(_HUMANS)] for place in range(seats - 1)]
    return (
        [Faction.SPIDERS, *humans] if settings["spiders"] == "first" else [*humans, Faction.SPIDERS]
    )


def new_war(rules: SiegeRuleset, settings: Settings, seats: int, dice: Dice) -> Step[War, WarEvent]:
    sides, learning = factions(settings, seats), TUTORIAL in settings
    design = rules.tutorial.board if learning else design_for(rules, settings, seats - 1, dice)
    board, spider = design.board(), sides.index(Faction.SPIDERS)
    if sides.count(Faction.CHAPEL) == seats - 1:
        board = replace(board, cards_a_nest=board.cards_a_nest - rules.chapel_relief)
    nests = tuple(map(board.grid.read, design.nests))
    war = War(
        board=board,
        specials=Specials(settings["specials"]),
        players=[Player(side, {} if side is Faction.SPIDERS else rules.store) for side in sides],
        spider=spider,
        pieces=[Piece(unit, spider, at) for at in nests for unit in design.brood],
        holders=dict.fromkeys(nests, spider),
        nests=nests,
        rounds=rules.tutorial.rounds if learning else rules.rounds,
        ruleset=rules.id,
    )
    for seat, homeland, home in zip(war.humans, design.homelands, board.strongholds, strict=True):
        war.holders |= dict.fromkeys(map(board.grid.read, homeland), seat)
        garrison = rules.tutorial.garrison if learning else rules.garrisons[sides[seat]]
        war.pieces += [Piece(unit, seat, home) for unit in garrison]
        if learning:
            by_hand = Delegation(Battles.NONE, retreats=True)
            war.amend(seat, store=rules.tutorial.store, delegation=by_hand)
    play = Play(war, dice)
    sequence.begin_turn(play)
    play.close(Closes.TURN)
    return play.finish()
