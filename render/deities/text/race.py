"""Who is close to winning, and what it would take, in words."""

from collections.abc import Iterator, Sequence

from render.deities.text.words import labels, sentences
from render.language.words import tr, tr_c, tr_n
from rules.core.game import Seat
from rules.core.text.phrases import either, listed
from rules.deities.model import events
from rules.deities.model.claims import BY_FAITH, RAISING, Claim, Victory
from rules.deities.model.grid import tiles
from rules.deities.model.kinds import Side
from rules.deities.turn.claims import domination, to_dominate
from rules.deities.turn.final_count import leftovers
from rules.deities.world.score import team_scores
from rules.deities.world.view import WorldView

LAST_ROUNDS = 5
"""In so many last rounds, a panel shows the final count as it would stand."""
_CLOSE = 0.8
"""The share of the score for domination from which everybody is warned."""


def told(view: WorldView, fact: events.Deciding, names: Sequence[str]) -> str:
    """A claim or a concession that no longer stands is told in the past tense."""
    match fact:
        case events.Claimed(claim) if _stands(view, claim):
            return f"⏳ {claim_line(claim, names)}. {_remedy(view, claim)}"
        case events.Claimed(claim):
            player, victory = names[claim.seat], claim.victory.label
            return "⏳ " + tr("{player} claimed {victory}.", player=player, victory=victory)
        case events.ClaimFell(claim):
            player, victory = names[claim.seat], claim.victory.label
            return tr("{player}'s claim to {victory} has fallen.", player=player, victory=victory)
        case events.Conceded(seat, offered=False):
            return tr("{player} took back the offer to concede.", player=names[seat])
        case events.Conceded(seat):
            if view.world.civs[seat].concedes and not view.world.civs[seat].out:
                return f"{_yielding([names[seat]])}."
            return tr("{player} offered to concede.", player=names[seat])
        case events.Won():
            return f"{won(fact, names)}."


def _stands(view: WorldView, claim: Claim) -> bool:
    standing = ((each.seat, each.victory, each.due) for each in view.world.claims)
    return view.world.winners is None and (claim.seat, claim.victory, claim.due) in standing


def won(fact: events.Won, names: Sequence[str]) -> str:
    players, count = listed(names[seat] for seat in fact.winners), len(fact.winners)
    if fact.victory is not Victory.CONCESSION:
        return tr_n(
            "{players} wins by {victory}",
            "{players} win by {victory}",
            count,
            players=players,
            victory=fact.victory.label,
        )
    if len(names) == 2:
        return tr("{player} wins by concession", player=players)
    return tr_n(
        "{players} wins as all the others concede",
        "{players} win as all the others concede",
        count,
        players=players,
    )


def _yielding(players: Sequence[str]) -> str:
    return tr_n(
        "{players} offers to concede",
        "{players} offer to concede",
        len(players),
        players=listed(players),
    )


def claim_line(claim: Claim, names: Sequence[str]) -> str:
    return tr(
        "{player} wins by {victory} in round {round}, unless stopped",
        player=names[claim.seat],
        victory=claim.victory.label,
        round=claim.due,
    )


def _remedy(view: WorldView, claim: Claim) -> str:
    rules = view.world.rules.endings
    assert rules is not None
    if claim.victory is Victory.DOMINATION:
        return tr(
            "Bring their score below {percent}% of the next best.", percent=domination(view.world)
        )
    names = [view.world.grid.name(tile) for tile in claim.sites]
    if spare := len(claim.sites) - rules.sites:
        return tr("Take {number} of {tiles}.", number=spare + 1, tiles=listed(names))
    return tr_c("capture", "Take {tiles}.", tiles=either(names))


def warnings(view: WorldView, names: Sequence[str]) -> list[str]:
    """Return what the scoreboard says of the race: claims, those near one, and concessions."""
    world = view.world
    if world.rules.endings is None or world.winners is not None:
        return []
    lines = [claim_line(claim, names) for claim in world.claims]
    lines += _near_domination(view, names)
    if yielding := [names[seat] for seat in world.living if world.civs[seat].concedes]:
        lines.append(_yielding(yielding))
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
    # Where a small lead dominates, less than half of it is no cause for alarm.
    close = max(_CLOSE, (100 / domination(world) + 1) / 2)
    for seat in world.living:
        first = seat == next(s for s in world.living if world.teams[s] == world.teams[seat])
        if not first or not (race := _domination(view, seat)):
            continue
        if race[0] >= race[1]:
            yield tr("{player} has the points for Domination", player=names[seat])
        elif race[0] >= close * race[1]:
            yield tr_n(
                "{player} nears Domination: {points} of {count} point",
                "{player} nears Domination: {points} of {count} points",
                race[1],
                player=names[seat],
                points=race[0],
            )


def _site_count(side: Side, count: int) -> str:
    if side is Side.GOOD:
        return tr_n("{count} shrine", "{count} shrines", count)
    return tr_n("{count} gateway", "{count} gateways", count)


def sites(view: WorldView, seat: Seat, *, short: bool = False) -> str:
    """Return a label such as "1 of 2 shrines", if the seat has any that the viewer knows of."""
    score, side, rules = view.scores[seat], view.world.civs[seat].side, view.world.rules.endings
    if not (score and score.sites and side and rules):
        return ""
    if score.sites > rules.sites:
        return _site_count(side, score.sites)
    if short:
        return f"{score.sites}/{_site_count(side, rules.sites)}"
    if side is Side.GOOD:
        return tr_n(
            "{held} of {count} shrine", "{held} of {count} shrines", rules.sites, held=score.sites
        )
    return tr_n(
        "{held} of {count} gateway", "{held} of {count} gateways", rules.sites, held=score.sites
    )


def heartland(view: WorldView) -> str:
    names = [view.world.grid.name(tile) for tile in tiles(view.world.heartland)]
    first, last = names[0], names[-1]
    return tr(
        "Shrines and gateways count in the heartland, {first} to {last}.", first=first, last=last
    )


def routes(view: WorldView, seat: Seat) -> Iterator[str]:
    """Say how far the viewer is along each way of winning early."""
    world, score = view.world, view.scores[seat]
    rules, side = world.rules.endings, world.civs[seat].side
    assert rules is not None
    assert side is not None
    assert score is not None
    if (last := world.terms.rounds - rules.claim_rounds) < rules.first_claim:
        ways = listed(f"**{way.label}**" for way in (Victory.DOMINATION, BY_FAITH[side]))
        yield f"{ways}: {tr('This game is too short for either, so the score decides.')}"
        return
    if race := _domination(view, seat):
        standing = tr_n(
            "You have {points} of {count} point.",
            "You have {points} of {count} points.",
            race[1],
            points=race[0],
        )
    else:
        standing = tr("Fog hides the others' scores.")
    aim = tr("Reach {percent}% of the best rival's score.", percent=domination(view.world))
    yield f"**{Victory.DOMINATION.label}**: {aim} {standing}"
    yield sentences(
        f"**{BY_FAITH[side].label}**:",
        tr("Hold {sites}.", sites=_site_count(side, rules.sites)),
        tr("You have {number}.", number=score.sites),
        heartland(view),
        tr(
            "At morale 3, your priest or deity raises one with {ability}, for {price} faith. "
            "Each yields {faith} faith a turn.",
            ability=RAISING[side].label,
            price=world.rules.faith[RAISING[side]],
            faith=rules.site_faith,
        ),
    )
    yield tr_n(
        "Either is claimed in rounds {first} to {last}, and wins {count} round later unless "
        "it is stopped.",
        "Either is claimed in rounds {first} to {last}, and wins {count} rounds later unless "
        "it is stopped.",
        rules.claim_rounds,
        first=rules.first_claim,
        last=last,
    )


def final_count(view: WorldView, seat: Seat) -> str:
    score = view.scores[seat]
    assert score is not None
    points = score.total + sum(leftovers(view.world, seat))
    return tr("If the game ended now, you would score **{points}**.", points=points)


def to_be_collected(view: WorldView, seat: Seat) -> str:
    """Say what the final count would add to the viewer's score, if anything."""
    people, land, stores = leftovers(view.world, seat)
    parts = labels(
        tr("{points} for Militia and Settlers", points=people) if people else "",
        tr("{points} for land within a step", points=land) if land else "",
        tr("{points} for mana, faith and labor", points=stores) if stores else "",
        separator="; ",
    )
    return tr("That includes what would be collected: {parts}.", parts=parts) if parts else ""


def in_the_last_rounds(view: WorldView, seat: Seat) -> list[str]:
    world = view.world
    late = world.rules.endings and world.terms.rounds - world.round < LAST_ROUNDS
    return [final_count(view, seat)] if late and world.winners is None else []
