"""What one game does to its players' ratings, by the Plackett–Luce model of openskill."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

_MODEL = PlackettLuce(gamma=lambda *_: 1.0)
"""By default the model damps its growing certainty, which leaves ratings noisier than need be."""
_DAMPED = PlackettLuce()
_NEWCOMER, _POINTS_A_MU = 1000, 24
TO_MEET, TO_BEAT = 4, 2
"""The games, and the wins among them, against opponents who count, that establish a rating."""
_WINLESS = 0.1
"""How much somebody who has never won moves a provisional rating."""


class Rating(Struct, frozen=True):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    """Only games against opponents who count move these two."""
    games: int = 0
    wins: int = 0
    draws: int = 0
    lean: float = 0
    """What all other games add to `mu`, for as long as the rating is provisional."""
    met: int = 0
    beaten: int = 0
    established: bool = False

    @property
    def points(self) -> int:
        """A cautious estimate, three deviations under the mean, on a scale that starts at 1000."""
        return round(_NEWCOMER + _POINTS_A_MU * (self.mu + self.lean - 3 * self.sigma))


class Player(NamedTuple):
    """Somebody in one game, with the rating that they brought to it."""

    user_id: int
    side: int
    place: int
    drawn: bool
    rating: Rating
    counts: bool
    """Whether a game against them is evidence of strength."""
    released: bool
    """Whether the game is from before ratings could be provisional. It is rated as it was then."""


class Acquaintance(NamedTuple):
    """What a player's earlier games against one opponent mean for this one."""

    repeats: int = 0
    """The recent games that came out the same way."""
    met: bool = False
    beaten: bool = False
    """Whether a game, or a win, against them has gone towards being established already."""


Side = Sequence[Player]


def rated(player: Player, everybody: Sequence[Player], past: Mapping[int, Acquaintance]) -> Rating:
    """Return a player's rating after a game. `past` is by opponent."""
    sides: dict[int, list[Player]] = {}
    for each in everybody:
        sides.setdefault(each.side, []).append(each)
    team = sides.pop(player.side)
    proven = [side for side in sides.values() if all(each.counts for each in side)]
    unproven = [side for side in sides.values() if side not in proven]
    new = _with_result(player)
    if proven:
        new = _after_proven(new, player, team, proven, past)
    if new.established or (new.met >= TO_MEET and new.beaten >= TO_BEAT):
        return replace(new, established=True, lean=0)
    return _after_unproven(new, player, team, unproven, past) if unproven else new


def _with_result(player: Player) -> Rating:
    old, first = player.rating, player.place == 1
    won, drew = first and not player.drawn, first and player.drawn
    return replace(old, games=old.games + 1, wins=old.wins + won, draws=old.draws + drew)


def _after_proven(
    rating: Rating,
    player: Player,
    team: Side,
    against: Sequence[Side],
    past: Mapping[int, Acquaintance],
) -> Rating:
    """An ally who does not count is left out of the team's mean, so none can be passed as weak."""
    known = [each for each in team if each.counts or each is player]
    gain, narrowing = _shift(player, known, against, leaning=False)
    opponents = [each for side in against for each in side]
    weight = fmean(0.5 ** past[each.user_id].repeats for each in opponents) / len(team)
    beaten = (each for side in against if player.place < _place(side) for each in side)
    return replace(
        rating,
        mu=rating.mu + weight * gain,
        sigma=rating.sigma + weight * narrowing,
        met=rating.met + any(not past[each.user_id].met for each in opponents),
        beaten=rating.beaten + any(not past[each.user_id].beaten for each in beaten),
    )


def _after_unproven(
    rating: Rating,
    player: Player,
    team: Side,
    against: Sequence[Side],
    past: Mapping[int, Acquaintance],
) -> Rating:
    gain, _ = _shift(player, team, against, leaning=True)
    weight = fmean(
        0.5 ** past[each.user_id].repeats * (1 if each.rating.wins else _WINLESS)
        for side in against
        for each in side
    )
    return replace(rating, lean=rating.lean + weight * gain / len(team))


def _shift(
    player: Player, team: Side, against: Sequence[Side], *, leaning: bool
) -> tuple[float, float]:
    """Return the model's change to mu and sigma, with each side as one player of its mean."""

    def mean(side: Side) -> float:
        return fmean(each.rating.mu + leaning * each.rating.lean for each in side)

    def spread(side: Side) -> float:
        return sqrt(fmean(each.rating.sigma**2 for each in side))

    mu, sigma = mean(team), player.rating.sigma
    sides = [(mu, sigma), *((mean(side), spread(side)) for side in against)]
    ranks = [float(place) for place in (player.place, *map(_place, against))]
    model = _DAMPED if player.released else _MODEL
    [new], *_ = model.rate([[model.rating(*side)] for side in sides], ranks=ranks)
    return new.mu - mu, new.sigma - sigma


def _place(side: Side) -> int:
    return min(each.place for each in side)
