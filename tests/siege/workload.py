"""What the benchmark times in Siege: every action and picture of seeded computer duels."""

from functools import partial
from itertools import pairwise

from render.siege.artist import ARTIST
from rules.core.dice import CommittedDice
from rules.core.options import settle
from rules.core.self_play import play_match
from rules.siege.battle.actions import BattleAction
from rules.siege.game import SIEGE


def measures():
    line_up, dice = [SIEGE.computers["normal"]] * 2, CommittedDice("benchmark")
    duels = [play_match(SIEGE, settle(SIEGE.options), line_up, 0, n).moves for n in range(50)]
    steps = [
        (before.position.state, move)
        for moves in duels
        for before, move in pairwise(moves)
        if isinstance(move.action, BattleAction)
    ]
    actions = [partial(SIEGE.apply, state, move.seat, move.action, dice) for state, move in steps]
    pictures = [
        partial(ARTIST.draw, SIEGE.view(move.position.state, None), move.events, ["North", "South"])
        for _, move in steps[:60]
    ]
    yield "Siege: a battle action", actions, 0.07, None
    yield "Siege: a battle picture", pictures, 25, 150
