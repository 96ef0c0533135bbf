"""Victories that are announced, and won unless somebody stops them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.game import Seat
from rules.deities.model.claims import BY_FAITH, Claim, Victory
from rules.deities.model.events import Claimed, ClaimFell
from rules.deities.model.grid import mask_of
from rules.deities.model.ruleset import Endings
from rules.deities.model.state import World
from rules.deities.turn import victory
from rules.deities.world.play import Play
from rules.deities.world.score import party_of, score_of, sites_of, team_scores
from rules.deities.world.sight import remember


def review(play: Play, seats: Sequence[Seat]) -> None:
    """Before these seats' turns: every claim must still hold, and theirs are made or won."""
    world, rules = play.world, play.world.rules.endings
    if rules is None or world.round < rules.first_claim:
        return
    scores = [score_of(world, seat).total for seat in range(len(world.civs))]
    possible = {(c.seat, c.victory): c for c in _possible(world, rules, scores)}
    kept = []
    for claim in world.claims:
        if now := possible.pop((claim.seat, claim.victory), None):
            kept.append(replace(claim, sites=now.sites))
        elif not world.civs[claim.seat].out:
            play.tell_all(ClaimFell(claim))
    if due := [claim for claim in kept if claim.seat in seats and claim.due <= world.round]:
        best = max(due, key=lambda claim: (scores[claim.seat], -claim.seat))
        victory.win(play, best.victory, best.seat)
        return
    made = [c for c in possible.values() if c.seat in seats and c.due <= world.terms.rounds]
    world.claims = (*kept, *made)
    for claim in made:
        play.tell_all(Claimed(claim))
    for camp in set(world.camps):
        remember(world, camp, mask_of(tile for claim in world.claims for tile in claim.sites))


def _possible(world: World, rules: Endings, scores: Sequence[int]) -> Iterator[Claim]:
    due, leaders = world.round + rules.claim_rounds, set()
    for seat in world.living:
        side, sites = world.civs[seat].side, sites_of(world, seat)
        if side is not None and len(sites) >= rules.sites:
            yield Claim(seat, BY_FAITH[side], due, tuple(sites))
        team, needed = world.teams[seat], to_dominate(world, seat, scores)
        if team not in leaders and team_scores(world, scores)[team] >= needed:
            leaders.add(team)
            yield Claim(seat, Victory.DOMINATION, due)


def to_dominate(world: World, seat: Seat, scores: Sequence[int]) -> int:
    """Return the score at which the seat's team would dominate, as its rivals' stand."""
    own = {world.teams[friend] for friend in party_of(world, seat)}
    rivals = [points for team, points in team_scores(world, scores).items() if team not in own]
    return -(-max([1, *rivals]) * domination(world) // 100)


def domination(world: World) -> int:
    """Return the percentage that dominates, which is the same from a game's start to its end."""
    assert world.rules.endings is not None
    return world.rules.endings.domination_among(len(set(world.teams[: len(world.civs)])))
