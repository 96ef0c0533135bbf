"""What a tutorial's tip claims is so, and a learner who does as it says leaves nothing undone."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.chat.controls import Panel
from bot.chat.games.deities import lessons
from bot.chat.games.deities.lessons import Tip
from bot.chat.widgets import Menu, Tone
from rules.core.options import TUTORIAL, settle
from rules.core.referee import Referee
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Destination, SetRally, Stance
from rules.deities.model.engagement import Method
from rules.deities.model.events import Fought
from rules.deities.options import CAMPAIGN
from rules.deities.orders.standing import rallies
from rules.deities.world import stacking
from rules.deities.world.survey import Survey
from tests.conformance.test_tutorials import wander
from tests.deities.diagram import RULES, Board
from tests.deities.test_words import CONTROLS, GAME
from tests.released.play import desk_at


def facts(desk, kind):
    return [news.fact for news in desk.news if isinstance(news.fact, kind)]


def unordered(desk):
    world = desk.view.world
    armies = [
        army
        for army in world.armies_of(0)
        if army.moves and army.stance is Stance.READY and not (army.travelling or army.rest)
    ]
    # Production is finished as a turn begins, so in the last round a city has nothing to order.
    building = world.cities_of(0) if world.round < world.terms.rounds else []
    return armies + [city for city in building if not (city.queue or city.governed)]


def enemy_in_reach(desk, army):
    world = desk.view.world
    return any(world.grid.distance(army.tile, e.tile) <= army.moves for e in world.armies_of(1))


def has(army, ability):
    return any(unit.can(ability) for unit in army.units)


CHECKS = {
    Tip.RULE: lambda desk, army: army is None,
    Tip.INCOME: lambda desk, _: desk.view.world.round > 1 and desk.view.scores[0].tiles,
    Tip.ORDERS_AWAIT: lambda desk, _: unordered(desk),
    Tip.BATTLE_OVER: lambda desk, _: facts(desk, Fought) and unordered(desk),
    Tip.BY_RANKS: lambda desk, _: any(f.method is Method.RANKS for f in facts(desk, Fought)),
    Tip.ENEMY_IN_REACH: enemy_in_reach,
    Tip.YET_TO_FIGHT: lambda desk, army: enemy_in_reach(desk, army) and not facts(desk, Fought),
    Tip.SETTLER: lambda _, army: has(army, Ability.BUILD_CITY),
    Tip.MILITIA_JOINS: lambda desk, army: (
        has(army, Ability.JOIN_CITY) and desk.view.world.cities[army.tile].owner == 0
    ),
    Tip.MILITIA_ON_SALE: lambda desk, _: (
        desk.view.world.civs[0].mana >= RULES.sheet("militia").cost
    ),
    Tip.SOLDIERS_FOLLOW: lambda _, army: not army.flying and army.speed <= 1,
    Tip.NO_RALLY_POINT: lambda desk, _: desk.view.world.civs[0].rally is None,
    Tip.ALL_ORDERED: lambda desk, _: not unordered(desk),
    Tip.LAST_TURN: lambda desk, _: (
        desk.view.world.round == desk.view.world.terms.rounds and not unordered(desk)
    ),
}


def test_every_tip_holds_wherever_its_student_wanders(rough_odds):
    assert CHECKS.keys() == set(Tip)
    given = set()
    for taught in lessons.TUTORIALS:
        for seed in range(8, 12):
            for desk, panel, _ in wander(taught, seed):
                if isinstance(lesson := panel.lesson, lessons.Lesson):
                    assert CHECKS[lesson.tip](desk, lesson.army), lesson
                    assert "End turn" not in lesson or not unordered(desk), lesson
                    given.add(lesson.tip)
    assert len(given) > len(Tip) / 2


@pytest.mark.parametrize("recruit", ["archer", "pikeman", "knight"])
def test_new_soldiers_do_follow_the_army_that_a_tip_names(recruit):
    board = Board(sides="evil good")
    board.put(0, "C1", "evil-deity")
    board.put(0, "B1", "3 dragon")
    footmen = board.put(0, "D1", "2 pikeman")
    lesson = lessons.rallying(Survey(board.world, 0))
    board.do(SetRally(None, Destination(army=lesson.army.number)))

    rallies.turn_out(board.world, board.town("A1"), stacking.recruit(board.world, 0, recruit))

    assert f"**Army {footmen}**" in lesson
    assert board.world.armies_at(board.tile("A1"))[0].rallying


def test_with_no_army_to_follow_the_tip_is_a_place():
    board = Board(sides="evil good")
    board.put(0, "C1", "evil-deity")
    assert lessons.rallying(Survey(board.world, 0)).startswith("Pick a city or a tile.")


def as_told(panel):
    """Return the path to what the tip sets in bold, or else to the first way on."""
    bold = tuple(re.findall(r"\*\*(.+?)\*\*", panel.lesson))
    menus = [row for row in panel.rows if isinstance(row, Menu)]
    buttons = [button for row in panel.rows if not isinstance(row, Menu) for button in row]
    named = [button.to for button in buttons if button.label.startswith(bold)]
    for menu in sorted(menus, key=lambda menu: not menu.placeholder.startswith(bold)):
        named += [(*menu.to, each.step) for each in menu.choices if each.label.startswith(bold)]
    inviting = [button.to for button in buttons if button.tone is not Tone.PLAIN]
    return (named or inviting or [buttons[-1].to])[0]


def obedient_winners(seed):
    options = {**CAMPAIGN.settings, **lessons.TUTORIALS[CAMPAIGN.id].settings}
    referee = Referee(GAME, f"tutorial {seed}", {1: GAME.computers["easy"]})
    moves = list(referee.begin({**settle(GAME.options, options), TUTORIAL: CAMPAIGN.id}, 2))
    while (world := moves[-1].position.state).winners is None:
        news = GAME.view_events([event for move in moves for event in move.events], 0)
        desk = replace(desk_at(GAME, world, 0), news=news)
        if world.battle and world.battle.dice:
            reached = GAME.computers["normal"](desk.view, 0, Random(seed))
        else:
            reached = CONTROLS.follow(desk, ())
        while isinstance(reached, Panel):
            reached = CONTROLS.follow(desk, as_told(reached))
        moves += referee.play(moves[-1].position, 0, reached)
    return world.winners


def test_a_learner_who_does_as_told_wins_the_campaigns_tutorial_more_often_than_not(rough_odds):
    assert [obedient_winners(seed) for seed in range(5)].count((0,)) >= 3
