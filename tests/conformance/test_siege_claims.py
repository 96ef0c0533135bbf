"""Every reason that a hint of Siege gives, and every tip, holds where it is given."""

from collections import Counter
from itertools import pairwise
from typing import Any, NamedTuple

import pytest

from bot.chat.games.siege import hints, lessons
from bot.chat.games.siege.claims import Why
from bot.chat.games.siege.lessons import Tip
from bot.chat.games.siege.war import hints as war_hints
from bot.chat.games.siege.war import previews
from bot.chat.games.siege.war.routes import ROUTES, MoveTo, RecruitUnits
from rules.core.delegation import Retreat
from rules.core.dice import CommittedDice
from rules.core.refusal import Refusal
from rules.siege.battle import events as blows
from rules.siege.board import Resource
from rules.siege.game import SIEGE
from rules.siege.war import events
from rules.siege.war.actions import EndTurn, March, OpenBattle, Reroll
from rules.siege.war.state import War
from tests.conformance.cases import CASES, matches, positions
from tests.conformance.test_tutorials import GAMES_EACH, wander
from tests.harness.panels import ways_on
from tests.siege import reckoning
from tests.siege.land import Land
from tests.siege.reckoning import holds, in_reach_of, is_prize, room, units_at, walk


def battle_of(state):
    return (state.fight and state.fight.battle) if isinstance(state, War) else state.battle


class Moment(NamedTuple):
    """An action with what came of it, and the values that its reason shows."""

    before: Any
    seat: int
    action: Any
    after: Any
    events: list
    shown: dict

    @property
    def spiders(self):
        return self.seat == self.before.spider

    @property
    def side(self):
        return battle_of(self.before).turn

    def ours(self, state):
        return battle_of(state).sides[self.side]

    def theirs(self, state):
        return battle_of(state).sides[1 - self.side]

    def told(self, kind):
        inner = (b for e in self.events for b in (e.events if isinstance(e, blows.Blows) else [e]))
        return [event for event in inner if isinstance(event, kind)]

    def friends(self, at, state=None):
        return units_at(state or self.before, at, spiders=self.spiders)

    def enemies(self, at, state=None):
        return units_at(state or self.before, at, spiders=not self.spiders)


def fells_before_acting(m):
    was, now = (m.theirs(state).units[m.action.target] for state in (m.before, m.after))
    return was.die is None and was.wounds < now.wounds == now.profile.life


def fires(m):
    unit = m.ours(m.before).units[m.action.unit].profile
    return m.action.die in unit.triggers and m.shown["special"] == unit.special.label


def keeps_better_die(m):
    side = m.ours(m.after)
    waiting = any(u.die is None and u.wounds < u.profile.life for u in side.units)
    return waiting and m.action.die < m.shown["die"] and m.shown["die"] in side.hand


def takes(m):
    war, to = m.before, m.action.to
    unowned = not holds(war, to, spiders=m.spiders) and not m.friends(to)
    return unowned and is_prize(war, to) and not m.enemies(to)


def guards(m):
    war, to = m.before, m.action.to
    ours = holds(war, to, spiders=m.spiders) and is_prize(war, to)
    return ours and war.round < war.rounds and in_reach_of(war, to, spiders=not m.spiders)


def advances(m):
    war, side = m.before, {"spiders": m.spiders}
    wanted = [a for a in war.board.grid.hexes if is_prize(war, a) and not holds(war, a, **side)]
    return walk(war, m.action.to, wanted, **side) < walk(war, m.action.origin, wanted, **side)


def draws_a_card(m):
    def cards(war):
        hexes = len({piece.at for piece in war.pieces if piece.owner == war.spider})
        return min(hexes, war.board.cards_a_nest * len(war.nests))

    return (
        m.spiders and m.before.round + 1 < m.before.rounds and cards(m.after) == cards(m.before) + 1
    )


def escapes(m):
    was, now = (
        in_reach_of(m.before, at, spiders=not m.spiders) for at in (m.action.origin, m.action.to)
    )
    return was and not now


def fewest_retreats(m):
    war = m.before
    counts = {at: len(reckoning.ways_out(war, at, spiders=not m.spiders)) for at in war.contested}
    return len(counts) > 1 and counts[m.action.at] == min(counts.values())


def saves_most(m):
    war, side = m.before, {"spiders": m.spiders}
    rooms = [room(war, at, **side) for at in reckoning.ways_out(war, war.fight.at, **side)]
    return room(war, m.action.to, **side) == max(rooms) and m.told(events.Retreated)[0].lost


def in_store(m):
    store = Counter(m.before.players[m.seat].store)
    return (m.shown["plenty"], m.shown["few"]) == (store[m.action.give], store[m.action.take])


def barrage(m):
    slain = m.before.in_line(m.enemies(m.action.at))
    named = m.shown["units"] == str(m.before.rules.roll_call(piece.type for piece in slain))
    return slain and named and not m.enemies(m.action.at, m.after)


def charge(m):
    was, now = (state.players[m.seat].store[Resource.FOOD] for state in (m.before, m.after))
    return m.after.fight.at == m.action.to and was - now == m.shown["food"] * len(m.action.units)


REASONS = {
    Why.WINS: lambda m: [won.side for won in m.told(blows.BattleWon)] == [m.side],
    Why.LOWERS_TOTAL: lambda m: (
        m.theirs(m.before).total - m.theirs(m.after).total == m.shown["lost"] > 0
    ),
    Why.FELLS_BEFORE_ACTING: fells_before_acting,
    Why.FIRES: fires,
    Why.HEALS: lambda m: m.told(blows.Healed),
    Why.KEEPS_BETTER_DIE: keeps_better_die,
    Why.SCORES: lambda m: m.ours(m.after).total - m.ours(m.before).total == m.shown["die"],
    Why.READY_MADE: lambda m: (
        Counter(m.action.army) in map(Counter, m.before.rules.armies.values())
    ),
    Why.RETURN_UNHURT: lambda m: not any(u.wounds for s in m.after.battle.sides for u in s.units),
    Why.ATTACKS: lambda m: m.enemies(m.action.to, m.after) and m.friends(m.action.to, m.after),
    Why.TAKES: takes,
    Why.GUARDS: guards,
    Why.ADVANCES: advances,
    Why.DRAWS_A_CARD: draws_a_card,
    Why.ESCAPES: escapes,
    Why.JOINS: lambda m: m.friends(m.action.to),
    Why.MORE_DICE: lambda m: len(m.friends(m.action.at, m.after)) > len(m.friends(m.action.at)),
    Why.IN_STORE: in_store,
    Why.ALLIES: lambda m: m.before.spider not in (m.seat, m.action.ally),
    Why.BARRAGE: barrage,
    Why.CHARGE: charge,
    Why.ELIXIR: lambda m: m.after.elixir and not m.before.elixir,
    Why.WEB: lambda m: m.action.at in m.after.webs,
    Why.NEST: lambda m: (
        m.action.at in m.after.nests and m.shown["count"] == m.after.board.cards_a_nest
    ),
    Why.BATTLES_WAIT: lambda m: any(
        m.enemies(at) and m.friends(at) for at in m.before.board.grid.hexes
    ),
    Why.GETS_THE_ELIXIR: lambda m: m.after.fight.rerolling is not None,
    Why.FEWEST_RETREATS: fewest_retreats,
    Why.POOR_DICE: lambda m: m.action.faces and max(m.action.faces) <= 3,
    Why.GOOD_DICE: lambda m: min(m.before.fight.battle.sides[m.before.fight.rerolling].hand) >= 4,
    Why.SAVES_ALL: lambda m: not m.told(events.Retreated)[0].lost,
    Why.SAVES_MOST: saves_most,
    Why.NO_RETREAT: lambda m: (
        not m.friends(m.before.fight.at)
        or not reckoning.ways_out(m.before, m.before.fight.at, spiders=m.spiders)
    ),
    Why.JUDGEMENT: lambda m: not m.shown,
}


def verified(before, seat, action, after, told):
    view = SIEGE.view(before, seat)
    claim = (
        war_hints.reason(view, seat, action)
        if isinstance(view, War)
        else hints.reason(view, action)
    )
    moment = Moment(before, seat, action, after, told, dict(claim.words.values))
    assert REASONS[claim.why](moment), (str(claim.words), action)
    return claim.why


def staged_moves():
    """Yield the positions that seeded games seldom reach, each with its seat and action."""
    for face, rerolled in (4, ()), (3, (3,)):
        land = Land(elixir=True)
        land.put(0, "C1", "militia")
        land.put(1, "C1", "stalker")
        land.end_turn()
        yield land.war, 0, OpenBattle(land.at("C1"))
        land.battle("C1", face, 1)
        yield land.war, 0, Reroll(rerolled)

    land = Land()
    for place, seat, text in (
        ("C1", 0, "3 militia"),
        ("B1", 0, "5 militia"),
        ("C1", 1, "stalker"),
        ("D1", 1, "stalker"),
    ):
        land.put(seat, place, text)
    land.battle("C1", 1, 1, 1, 6)
    land.fight_on()
    yield land.war, 0, Retreat(land.at("B1"))

    land = Land()
    land.put(0, "C1", "militia")
    land.put(0, "F1", "militia")
    for place in ("C1", "F1", "B1"):
        land.put(1, place, "stalker")
    land.put(0, "G1", "militia")
    land.end_turn()
    yield land.war, 0, OpenBattle(land.at("F1"))


def test_the_reason_for_every_move_of_seeded_games_holds_and_every_reason_comes_up(monkeypatch):
    """The odds in a reason are those of its button, which have their own tests."""
    monkeypatch.setattr(previews, "chance", lambda *_: "")
    seen = {
        verified(before.position.state, move.seat, move.action, move.position.state, move.events)
        for case in CASES
        if case.game_id == "siege"
        for match in matches(case)
        for before, move in pairwise(match.moves)
        if move.action is not None
    }
    for war, seat, action in staged_moves():
        step = SIEGE.apply(war, seat, action, CommittedDice("any"))
        seen.add(verified(war, seat, action, step.state, step.events))

    assert seen == set(Why)


def routes(panel, kind):
    return [route for route in map(ROUTES.read, ways_on(panel)) if isinstance(route, kind)]


def living(view, *, ours):
    battle = battle_of(view)
    units = battle.sides[battle.turn if ours else 1 - battle.turn].units
    return [unit for unit in units if unit.wounds < unit.profile.life]


def gap(war, at):
    return min(war.board.grid.distance(at, nest) for nest in war.nests)


def can_advance(war):
    for piece in (piece for piece in war.pieces if piece.owner == 0):
        for to in (at for at in war.board.grid.hexes if gap(war, at) < gap(war, piece.at)):
            try:
                SIEGE.apply(war, 0, March(piece.at, to, (piece.type,)), CommittedDice("any"))
            except Refusal:
                continue
            return True
    return False


def at_the_end_of_the_turn(war):
    return SIEGE.apply(war, 0, EndTurn(), CommittedDice("any")).state


def takes_its_hexes(war):
    """Standing marches may walk on first, so it is where the units then stand that counts."""
    after = at_the_end_of_the_turn(war)
    return all(after.holders.get(piece.at) == 0 for piece in after.pieces if piece.owner == 0)


def has_labels(panel, start):
    return any(button.label.startswith(start) for row in panel.rows for button in row)


TIPS = {
    Tip.MUSTER: lambda view, panel: view.battle is None and "Wardens" in view.rules.armies,
    Tip.FIRST_DIE: lambda view, panel: has_labels(panel, "🎲"),
    Tip.AIM_AT_DICE: lambda view, panel: any(unit.worth for unit in living(view, ours=False)),
    Tip.STRIKE_FIRST: lambda view, panel: any(u.die is None for u in living(view, ours=False)),
    Tip.CARRY_ON: lambda view, panel: any(unit.die is None for unit in living(view, ours=True)),
    Tip.TOUGH_UNIT: lambda view, panel: (
        len({(u.profile.defense, u.profile.life) for u in living(view, ours=True)}) > 1
    ),
    Tip.TARGET: lambda view, panel: has_labels(panel, ("Kill", "Wound", "Miss")),
    Tip.FIGHT: lambda war, panel: SIEGE.pending(at_the_end_of_the_turn(war))[0].interlude,
    Tip.BURN: lambda war, panel: not at_the_end_of_the_turn(war).nests,
    Tip.SPEND: lambda war, panel: reckoning.can_pay(war, 0, "militia"),
    Tip.ADVANCE: lambda war, panel: can_advance(war),
    Tip.END_TURN: lambda war, panel: not can_advance(war) and takes_its_hexes(war),
    Tip.RECRUIT_BETTER: lambda war, panel: any(
        Resource.METAL in war.rules.units[r.unit].cost for r in routes(panel, RecruitUnits)
    ),
    Tip.RECRUIT: lambda war, panel: routes(panel, RecruitUnits),
    Tip.ATTACK: lambda war, panel: any(
        units_at(war, r.to, spiders=True) for r in routes(panel, MoveTo)
    ),
    Tip.NEARER: lambda war, panel: any(
        gap(war, r.to) < gap(war, r.origin) for r in routes(panel, MoveTo)
    ),
    Tip.SEND_MOST: lambda war, panel: "how many go?" in panel.text,
}


def test_every_tip_holds_wherever_its_student_wanders(rough_odds):
    tips, seen = {str(tip): tip for tip in Tip}, set()
    for taught in ("siege", "war"):
        for seed in range(GAMES_EACH):
            for desk, panel, _ in wander(taught, seed):
                if panel.lesson:
                    seen.add(tip := tips[panel.lesson])
                    assert TIPS[tip](desk.view, panel), (tip, seed)

    assert seen >= set(Tip) - {Tip.BURN, Tip.FIGHT}


def test_the_tips_of_a_battle_hold_in_every_position_of_seeded_duels():
    tips, seen = {str(tip): tip for tip in Tip}, set()
    for duel in (move.position.state for case in CASES[:2] for move in positions(case)):
        if duel.battle and duel.battle.winner is None and duel.battle.aiming is None:
            given = {tips.get(tell(duel.battle)) for tell in (lessons.die, lessons.unit)}
            for tip in given - {None, Tip.FIRST_DIE}:
                assert TIPS[tip](duel, None), tip
                seen.add(tip)

    assert seen == {Tip.AIM_AT_DICE, Tip.STRIKE_FIRST, Tip.CARRY_ON, Tip.TOUGH_UNIT}


@pytest.mark.parametrize(("defenders", "tip"), [("", Tip.BURN), ("stalker", Tip.FIGHT)])
def test_the_tip_on_a_nest_says_what_the_end_of_the_turn_brings(defenders, tip):
    land = Land()
    land.put(0, "H1", "militia")
    land.put(1, "H1", defenders)

    assert lessons.turn(land.war, 0) == str(tip)
    assert TIPS[tip](land.war, None)


def test_a_student_who_can_only_walk_away_from_the_nest_is_not_told_to_march_on_it():
    land = Land(". . ^^ . .")
    land.store(food=9)
    land.put(0, "B1", "militia")

    assert lessons.turn(land.war, 0) == str(Tip.END_TURN)
    assert TIPS[Tip.END_TURN](land.war, None)
