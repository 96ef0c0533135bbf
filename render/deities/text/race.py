"""Who is close to winning, and what it would take, in words."""

from collections.abc import Iterator, Sequence

from rules.core.game import Seat
from rules.core.text.english import counted, either, listed, plural
from rules.deities.model import events
from rules.deities.model.claims import BY_FAITH, RAISING, Claim, Victory
from rules.deities.model.grid import tiles
from rules.deities.model.kinds import Side
from rules.deities.turn.claims import to_dominate
from rules.deities.turn.final_count import leftovers
from rules.deities.world.score import team_scores
from rules.deities.world.view import WorldView

SITE_NAMES = {Side.GOOD: ("shrine", "shrines"), Side.EVIL: ("gateway", "gateways")}
LAST_ROUNDS = 5
"""In so many, a panel shows the final count as it would stand."""
_CLOSE = 0.8
"""The share of the score for domination from which everybody is warned."""


def told(view: WorldView, fact: events.Deciding, names: Sequence[str]) -> str:
    match fact:
        case events.Claimed(claim):
            return f"⏳ {claim_line(view, claim, names)}. {_remedy(view, claim)}"
        case events.ClaimFell(claim):
            return f"{names[claim.seat]}'s claim to {claim.victory.label} has fallen."
        case events.Conceded(seat, offered):
            return f"{names[seat]} {'offers' if offered else 'no longer offers'} to concede."
        case events.Won(victory, winners):
            how = "as all the others concede" if len(names) > 2 else "by concession"
            how = how if victory is Victory.CONCESSION else f"by {victory.label}"
            return (
                f"{listed(names[s] for s in winners)} {plural('wins', 'win', len(winners))} {how}."
            )


def claim_line(view: WorldView, claim: Claim, names: Sequence[str]) -> str:
    return f"{names[claim.seat]} wins by {claim.victory.label} in round {claim.due}, unless stopped"


def _remedy(view: WorldView, claim: Claim) -> str:
    rules = view.world.rules.endings
    assert rules is not None
    if claim.victory is Victory.DOMINATION:
        return f"Bring their score below {rules.domination}% of the next best."
    names = [view.world.grid.name(tile) for tile in claim.sites]
    places, spare = listed(names), len(claim.sites) - rules.sites
    return f"Take {spare + 1} of {places}." if spare else f"Take {either(names)}."


def warnings(view: WorldView, names: Sequence[str]) -> list[str]:
    """Return what the scoreboard says of the race: claims, those near one, and concessions."""
    world = view.world
    if world.rules.endings is None or world.winners is not None:
        return []
    lines = [claim_line(view, claim, names) for claim in world.claims]
    lines += _near_domination(view, names)
    if yielding := [names[seat] for seat in world.living if world.civs[seat].concedes]:
        lines.append(f"{listed(yielding)} {plural('offers', 'offer', len(yielding))} to concede")
    return lines


def is_open(view: WorldView) -> bool:
    """Whether a claim that is yet to be made could still come due."""
    world, rules = view.world, view.world.rules.endings
    if rules is None:
        return False
    return max(rules.first_claim, world.round + 1) + rules.claim_rounds <= world.terms.rounds


def _domination(view: WorldView, seat: Seat) -> tuple[int, int] | None:
    """Return the score of a seat's team and what it would need, unless fog hides that."""
    scores = [score.total for score in view.scores if score is not None]
    if len(scores) < len(view.scores):
        return None
    points = team_scores(view.world, scores)[view.world.teams[seat]]
    return points, to_dominate(view.world, seat, scores)


def _near_domination(view: WorldView, names: Sequence[str]) -> Iterator[str]:
    world = view.world
    claimed = any(claim.victory is Victory.DOMINATION for claim in world.claims)
    if claimed or not is_open(view):
        return
    for seat in world.living:
        first = seat == next(s for s in world.living if world.teams[s] == world.teams[seat])
        if first and (race := _domination(view, seat)) and race[0] >= _CLOSE * race[1]:
            yield f"{names[seat]} nears Domination: {race[0]} of {race[1]} points"


def sites(view: WorldView, seat: Seat) -> str:
    """Such as "1 of 2 shrines", if the seat has any that the viewer knows of."""
    score, side, rules = view.scores[seat], view.world.civs[seat].side, view.world.rules.endings
    if not (score and score.sites and side and rules):
        return ""
    if score.sites > rules.sites:
        return counted(score.sites, *SITE_NAMES[side])
    return f"{score.sites} of {counted(rules.sites, *SITE_NAMES[side])}"


def heartland(view: WorldView) -> str:
    names = [view.world.grid.name(tile) for tile in tiles(view.world.heartland)]
    return f"the heartland, {names[0]} to {names[-1]}"


def routes(view: WorldView, seat: Seat) -> Iterator[str]:
    """Say how far the viewer is along each way of winning early."""
    world, score = view.world, view.scores[seat]
    rules, side = world.rules.endings, world.civs[seat].side
    assert rules is not None
    assert side is not None
    assert score is not None
    race = _domination(view, seat)
    have = f"You have {race[0]} of {race[1]} points." if race else "Fog hides the others'."
    yield f"**Domination**: {rules.domination}% of the best rival's score. {have}"
    how = RAISING[side]
    yield (
        f"**{BY_FAITH[side].label}**: hold {counted(rules.sites, *SITE_NAMES[side])} in "
        f"{heartland(view)}. You have {score.sites}. At morale 3, your priest or deity raises one "
        f"with {how.label}, for {world.rules.faith[how]} faith. Each yields "
        f"{rules.site_faith} a turn."
    )
    last = world.terms.rounds - rules.claim_rounds
    if last < rules.first_claim:
        yield "This game is too short for either, so the score decides."
    else:
        yield (
            f"Either is claimed in rounds {rules.first_claim} to {last}, and wins "
            f"{counted(rules.claim_rounds, 'round', 'rounds')} later unless it is stopped."
        )


def final_count(view: WorldView, seat: Seat) -> str:
    """Say what the viewer would score if the game ended now."""
    score, left = view.scores[seat], leftovers(view.world, seat)
    assert score is not None
    reasons = "Militia and Settlers", "land within a step", "mana, faith and labor"
    found = [f"{points} for {what}" for points, what in zip(left, reasons, strict=True) if points]
    including = f" That includes what would be collected: {'; '.join(found)}." if found else ""
    return f"If the game ended now, you would score **{score.total + sum(left)}**.{including}"


def in_the_last_rounds(view: WorldView, seat: Seat) -> list[str]:
    world = view.world
    late = world.rules.endings and world.terms.rounds - world.round < LAST_ROUNDS
    return [final_count(view, seat)] if late and world.winners is None else []
