"""The records of the abilities."""

import pytest

from rules.deities.abilities.record import Told
from rules.deities.abilities.records import CHOSEN, RECORDS, worth_saving_for
from rules.deities.battle.miracles import dearest_first
from rules.deities.model.abilities import Ability
from rules.deities.model.kinds import Side
from tests.deities.diagram import RULES

TOLD_OTHERWISE = {Ability.ASSASSINATE, Ability.BUILD_CITY, Ability.JOIN_CITY}


def test_each_ability_has_the_record_of_its_own_name():
    names = {ability: type(record).__name__ for ability, record in RECORDS.items()}

    assert names == {ability: ability.name.title().replace("_", "") for ability in Ability}


@pytest.mark.parametrize("amount", [0, 1, 10])
def test_each_use_is_told_in_a_sentence_that_begins_with_its_user(amount):
    told = Told("Ann's Archon", "Avel", amount, "", RULES)
    lines = {ability: record.news(told) for ability, record in CHOSEN.items()}

    assert {ability for ability, line in lines.items() if line is None} == TOLD_OTHERWISE
    for line in map(str, filter(None, lines.values())):
        assert (line.split(" ")[:2], line[-1]) == (["Ann's", "Archon"], ".")


def test_miracles_at_one_price_are_tried_in_the_order_that_stored_games_replay_by():
    assert dearest_first(RULES) == [
        (Ability.ANIMATE_ZOMBIE, 35),
        (Ability.PURIFY, 25),
        (Ability.ANIMATE_SKELETON, 25),
        (Ability.HEAL, 10),
    ]


def test_a_reserve_is_offered_for_the_great_works_of_ones_own_side():
    assert worth_saving_for(RULES, Side.EVIL) == {
        Ability.PRAY: 20,
        Ability.INFEST_SLAVE: 30,
        Ability.INFECT_CITY: 75,
        Ability.CREATE_DEMON_GATEWAY: 200,
    }
