"""The games by which the units of Antares are priced."""

from collections import deque
from functools import partial
from random import Random

from rules.antares.model.actions import AntaresAction, Muster
from rules.antares.model.battlefield import Scenario
from rules.antares.model.ruleset import RULESETS, AntaresRuleset
from rules.antares.model.state import SEATS, Skirmish
from rules.core.game import AnyGame, Seat
from rules.core.options import Settings
from rules.core.prices.market import Army, Listing, Market, Result, random_army
from rules.core.referee import Referee

_GAMES = 720
_LEAST_BUDGET = 0.7
"""The least budget, as a share of the limit. Equal costs would not show what a point buys."""
_UNFIELDED = "no force can take it"  # unshown
_METHOD = (
    "The normal computer plays whole games of {scenario} between random forces of up "  # unshown
    "to {points} points. A unit that it handles badly will seem worth less than it is to a person."
)


def market(game: AnyGame, settings: Settings) -> Market:
    rules = RULESETS.named_by(settings)
    fielded = _fielded(rules)
    return Market(
        tuple(Listing(id_, rules.units[id_].name, cost, "points") for id_, cost in fielded.items()),
        {u.name: _UNFIELDED for id_, u in rules.units.items() if id_ not in fielded},
        partial(_play, game, settings),
        _GAMES,
        _METHOD.format(scenario=Scenario(settings["scenario"]).label, points=rules.points),
    )


def _fielded(rules: AntaresRuleset) -> dict[str, int]:
    """Return the points of the units that a force can take."""
    units = rules.units.items()
    return {id_: u.points for id_, u in units if u.points <= rules.points and u.limit != 0}


def _force(rules: AntaresRuleset, rng: Random) -> Army:
    costs = _fielded(rules)
    limits = {id_: unit.limit for id_, unit in rules.units.items() if unit.limit is not None}
    budget = max(min(costs.values()), round(rules.points * rng.uniform(_LEAST_BUDGET, 1)))
    return random_army(rng, costs, budget, rules.most_units, limits)


def _play(game: AnyGame, settings: Settings, rng: Random) -> Result:
    north, south = (_force(RULESETS.named_by(settings), rng) for _ in SEATS)

    def play(skirmish: Skirmish, seat: Seat, rng: Random) -> AntaresAction:
        action = game.computers["normal"](skirmish, seat, rng)
        return Muster(south if seat else north) if isinstance(action, Muster) else action

    referee = Referee(game, str(rng.random()), dict.fromkeys(SEATS, play))
    (last,) = deque(referee.begin(settings, len(SEATS)), maxlen=1)
    winners = last.position.state.winners
    return Result(north, south, float(0 in winners) if winners else 0.5)
