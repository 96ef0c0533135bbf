"""Every reason that the rules give for a stop, a refusal or a question is true of its position."""

from itertools import chain, pairwise
from random import Random

from msgspec.structs import replace

from rules.core.dice import ScriptedDice
from rules.deities.abilities.records import CHOSEN
from rules.deities.game import DEITIES
from rules.deities.model.actions import Board as BoardCarrier
from rules.deities.model.actions import (
    EndTurn,
    March,
    RepeatPurchase,
    Seated,
    SetStance,
    Stance,
    Unload,
    Use,
    Victim,
)
from rules.deities.model.events import Stopped
from rules.deities.model.hindrances import Why
from rules.deities.model.resting import Stir
from rules.deities.orders import journeys, purchases, several
from rules.deities.turn.sequence import may_order
from rules.deities.world.play import Play
from rules.deities.world.refusals import Hindered, in_words
from rules.deities.world.survey import Survey
from tests.conformance.cases import CASES, matches, positions
from tests.deities.diagram import Board
from tests.deities.reckoning import TRUTHS, Scene

GAMES = [case for case in CASES if case.game_id == "deities"]
OF_PURCHASES = {Why.TOO_LITTLE_MANA, Why.MANA_SPENT_ELSEWHERE, Why.MANA_RESERVE}


def moves():
    for case in GAMES:
        for match in matches(case):
            yield from ((before.position.state, move) for before, move in pairwise(match.moves))


def again(world, move):
    dice = ScriptedDice(value for _, value in move.rolls)
    return DEITIES.apply(world, move.seat, move.action, dice)


def verified(scenes):
    """Return the causes that were met."""
    found = set()
    for scene in scenes:
        assert TRUTHS[scene.h.why](scene), scene
        found.add(scene.h.why)
    return found


def test_every_cause_is_reckoned():
    """An order that is forestalled is given no cause."""
    assert set(Why) == {*TRUTHS, *OF_PURCHASES, Why.FORESTALLED}


def test_a_stop_is_true_at_the_moment_at_which_it_is_told(monkeypatch):
    stopping = [(w, m) for w, m in moves() if any(isinstance(n.fact, Stopped) for n in m.events)]
    scenes, aim, attempt, tell = [], [], journeys._attempt, Play.tell_seat

    def attempting(play, sent, deed):
        carrier = Survey(play.world, sent.owner).find_army(getattr(deed, "carrier", 0))
        moved = play.world.armies.get(sent.key, sent).tile != sent.deeds_at
        tile = (
            sent.deeds_at if moved else carrier.tile if carrier else getattr(deed, "target", None)
        )
        hindrance = attempt(play, sent, deed)
        aim[:] = [tile, deed] if hindrance else []
        return hindrance

    def telling(play, seat, fact):
        if isinstance(fact, Stopped):
            scene = Scene(play.world.copy(), seat, fact.hindrance, None, fact.city, *aim)
            scene.army, aim[:] = scene.own(fact.army), []
            scenes.append(scene)
        tell(play, seat, fact)

    monkeypatch.setattr(journeys, "_attempt", attempting)
    monkeypatch.setattr(Play, "tell_seat", telling)
    for world, move in stopping:
        again(world, move)

    assert verified(scenes) >= {Why.DANGER, Why.MET_ENEMY, Why.ENEMY_NEAR, Why.NOTHING_TO_CLAIM}


def attempts(survey, army, rng):
    """Yield orders of which most are refused, each with the tile that it is aimed at."""
    number, grid = army.number, survey.grid
    for tile in (army.tile, *rng.sample(range(grid.size), 3)) if army.speed else ():
        yield March(number, tile), None
    yield from (
        (SetStance(number, s), None) for s in (Stance.CLAIMING, Stance.RAIDING) if army.speed
    )
    yield Unload(number), None
    if (other := rng.choice(survey.armies)) is not army:
        yield BoardCarrier(number, other.number), other.tile
    for unit in army.units if not army.settles else ():
        for ability in filter(CHOSEN.__contains__, unit.abilities):
            for tile in (army.tile, *rng.sample(grid.neighbours[army.tile], 2)):
                victims = (
                    Victim(u.type, u.hp, u.level, u.morale) for u in survey.enemy_units(tile)
                )
                yield Use(number, unit.id, ability, tile, next(victims, None)), tile


def refusals(world, rng):
    survey = Survey(world, world.turn)
    for army in survey.armies:
        for order, target in attempts(survey, army, rng):
            try:
                several.check_one(survey, order)
            except Hindered as refusal:
                yield Scene(world, survey.seat, refusal.hindrance, army, None, target, order)


def test_a_refusal_is_true():
    rng = Random(0)
    worlds = (m.position.state for case in GAMES for m in positions(case, 2 * case.stride))
    in_turn = (w for w in worlds if not w.terms.sealed and may_order(w, w.turn))

    assert len(verified(scene for world in in_turn for scene in refusals(world, rng))) >= 20


def as_played_by_people():
    """Yield the worlds before and after each move, with no seat marked as the computer's."""
    for match in (match for case in GAMES[:3] for match in matches(case)):
        world = match.moves[0].position.state
        for move in (move for move in match.moves[1:] if not isinstance(move.action, Seated)):
            before, world = world, again(world, move).state
            yield before, world


def an_enemy_goes_away():
    """Return the worlds before and after that. Few games of self-play have such a moment."""
    board = Board()
    board.put(0, "B1", "pikeman")
    enemy = board.put(1, "D1", "griffon")
    board.do(EndTurn())
    del board.world.armies[board.army(enemy, seat=1).key]
    before = board.world
    board.do(EndTurn(), seat=1)
    return before, board.world


def test_what_wakes_an_army_has_happened():
    found = set()
    for world, after in chain(as_played_by_people(), [an_enemy_goes_away()]):
        for key, army in after.armies.items():
            if army.stir and (rest := world.armies.get(key, army).rest):
                scene = Scene(after, army.owner, None, army)
                truths = {
                    Stir.ENEMY: scene.is_near(army.tile),
                    Stir.CALM: not scene.is_near(army.tile),
                    Stir.HURT: sum(unit.hp for unit in army.units) < rest.hp,
                    Stir.HEALED: all(unit.hp == unit.level for unit in army.units),
                    Stir.WAY_ON: army.halt is not None,
                    Stir.ABILITY: any(set(unit.abilities) & set(CHOSEN) for unit in army.units),
                    Stir.PAUSED: army.halt is not None,
                }
                assert truths[army.stir], army
                found.add(army.stir)

    assert found >= {Stir.ENEMY, Stir.CALM}


def test_a_purchase_that_waits_names_what_it_waits_for():
    rng, found = Random(0), set()
    worlds = (move.position.state for case in GAMES for move in positions(case, case.stride))
    for world in (w.copy() for w in worlds if not w.terms.sealed and may_order(w, w.turn)):
        seat, mana, reserve = world.turn, rng.randrange(40), rng.choice([0, 10, 30])
        world.amend(seat, mana=mana, mana_reserve=reserve)
        for city in world.cities_of(seat):
            world.cities[city.tile] = replace(city, buys="pikeman", purchase=None)
        survey, play = Survey(world, seat), Play(world, ScriptedDice())
        purchases.repeat(play, seat)
        left, waiting = play.world.civs[seat].mana, purchases.waiting(survey)

        assert set(waiting) == {c.tile for c in play.world.cities_of(seat) if not c.purchase}
        assert purchases.spare_mana(survey) == max(0, left - reserve)
        for tile, h in waiting.items():
            # A Pikeman costs 1 + 2 × 3 + 1 + 1 = 9.
            assert {
                Why.NO_ROOM_FOR_PURCHASE: Scene(world, seat, h).crowd(tile) == 12,
                Why.TOO_LITTLE_MANA: h.available == mana < h.needed == 9,
                Why.MANA_SPENT_ELSEWHERE: h.available == left < h.needed == 9 <= mana,
                Why.MANA_RESERVE: 0 <= left - 9 < reserve == h.available,
            }[h.why]
            found.add(h.why)

    assert found >= OF_PURCHASES


def test_mana_in_the_reserve_is_neither_lacking_nor_spare():
    board = Board()
    board.civ(0, mana=209, mana_reserve=200)
    board.do(RepeatPurchase((0,), "knight"))
    survey = Survey(board.world, 0)

    [hindrance] = purchases.waiting(survey).values()

    assert (
        str(in_words(board.world, hindrance))
        == "1× Knight would dip into your reserve of 200 mana."
    )
    assert purchases.spare_mana(survey) == 9
