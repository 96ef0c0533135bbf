"""Falling out of the game, and winning it."""

from collections.abc import Sequence

from rules.core.game import Seat
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase
from rules.deities.diplomacy import trades
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Concede
from rules.deities.model.armies import WILD
from rules.deities.model.claims import Victory
from rules.deities.model.events import Conceded, Fell, Scored, Won
from rules.deities.model.state import NEUTRAL, World
from rules.deities.turn.final_count import leftovers
from rules.deities.world import cities
from rules.deities.world.play import Play
from rules.deities.world.score import party_of, score_of, team_scores


def judge(play: Play) -> None:
    """Put out whoever has no city and no hope of one, and end the game if it is settled."""
    world = play.world
    housed = {city.owner for city in world.cities.values()}
    for seat in world.living:
        if seat not in housed:
            settlers = any(unit.can(Ability.BUILD_CITY) for unit in world.units_of(seat))
            if not settlers or world.civs[seat].homeless > world.rules.homeless_rounds:
                put_out(play, seat, resigned=False)
    if world.winners is None and is_settled(world):
        world.winners = party_of(world, world.living[0]) if world.living else ()
        world.battle, world.claims = None, ()
    if world.winners is None and are_one_party(world, left := holding_out(world)):
        scores = {seat: score_of(world, seat).total for seat in left or world.living}
        win(play, Victory.CONCESSION, max(scores, key=scores.__getitem__))


def holding_out(world: World) -> list[Seat]:
    return [seat for seat in world.living if not world.civs[seat].concedes]


def is_settled(world: World) -> bool:
    """Whether all who are left would win together."""
    return are_one_party(world, world.living)


def are_one_party(world: World, seats: Sequence[Seat]) -> bool:
    if len({world.teams[seat] for seat in seats}) < 2:
        return True
    return world.terms.allies_share and set(seats) <= set(party_of(world, seats[0]))


def win(play: Play, victory: Victory, seat: Seat) -> None:
    world = play.world
    world.winners, world.battle, world.claims = party_of(world, seat), None, ()
    play.tell_all(Won(victory, world.winners))


def check_endings(world: World) -> None:
    if world.rules.endings is None:
        message = phrase(
            "This game is won by conquest or on points. To give up, use `/game resign`."
        )
        raise Refusal(Reason.NOT_NOW, message)


def check_concession(world: World, seat: Seat, action: Concede) -> None:
    check_endings(world)
    if action.offered and world.civs[seat].concedes:
        raise Refusal(Reason.NOT_NOW, phrase("You have offered to concede already."))
    if not (action.offered or world.civs[seat].concedes):
        raise Refusal(Reason.NOT_NOW, phrase("You have not offered to concede."))


def concede(play: Play, seat: Seat, action: Concede) -> None:
    """Offer to concede, or take that back. The game ends once all the winner's rivals have."""
    check_concession(play.world, seat, action)
    play.world.amend(seat, concedes=action.offered)
    play.tell_all(Conceded(seat, action.offered))


def put_out(play: Play, seat: Seat, *, resigned: bool) -> None:
    """Put a seat out: its units and cities vanish, its land goes neutral, its gateways wild."""
    world = play.world
    world.amend(seat, out=True, resigned=resigned)
    for city in world.cities_of(seat):
        cities.raze(world, city.tile)
    world.armies = {key: army for key, army in world.armies.items() if army.owner != seat}
    world.owners = world.owners.replace(str(seat), NEUTRAL)
    world.gateways = {tile: WILD if o == seat else o for tile, o in world.gateways.items()}
    world.pacts = tuple(pact for pact in world.pacts if seat not in pact.seats)
    world.claims = tuple(claim for claim in world.claims if claim.seat != seat)
    play.tell_all(Fell(seat, resigned))
    if resigned:
        trades.undo_recent(play, seat)


def score(play: Play) -> None:
    world = play.world
    for seat in world.living:
        world.amend(seat, collected=sum(leftovers(world, seat)))
    scores = tuple(score_of(world, seat).total for seat in range(len(world.civs)))
    totals = team_scores(world, scores)
    best = [seat for seat in world.living if totals[world.teams[seat]] == max(totals.values())]
    world.winners = party_of(world, best[0]) if are_one_party(world, best) else ()
    world.claims = ()
    play.tell_all(Scored(scores))
