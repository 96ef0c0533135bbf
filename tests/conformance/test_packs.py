"""Random sound packs go through the conformance suite. `make packs` plays many more."""

import os
from random import Random

import pytest

from bot.chat.features.reference import RulesOf, typed_page
from bot.chat.posts.lobby_message import lobby_message
from bot.table.service import new_lobby
from bot.table.table import Table
from rules.core.self_play import play_match, players
from storage.tables.seats import SeatRecord
from tests.antares import disguise as antares
from tests.conformance import test_presentation as presentation
from tests.conformance import test_protocol as protocol
from tests.conformance.cases import Case
from tests.deities import disguise as deities
from tests.harness.panels import LONGEST_NAME, check_limits
from tests.packs.making import as_toml, random_values, stored
from tests.siege import disguise as siege

SEEDS = range(int(os.environ.get("PACKS", "1")))
TABLES = [
    Case("siege", "", siege.disguise, games=2, stride=3),
    Case("siege", "mode=war", None, games=2, stride=40),
    Case("antares", "", antares.disguise, games=2, stride=20),
    Case("deities", "rounds=10 battles=skirmish", deities.disguise, games=2, stride=60),
]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_game_with_any_sound_pack_ends_is_drawn_and_fits_discord(table, seed, rough_odds):
    values = random_values(table.game_id, Random(f"{table}/{seed}"))
    case = table._replace(pack=stored(table.game_id, as_toml(values)))
    game = case.game

    protocol.test_games_end_and_wait_for_somebody_until_they_do(case)
    protocol.test_every_offered_choice_is_accepted(case)
    protocol.test_states_actions_and_events_survive_serialising_at_every_step(case)
    protocol.test_the_log_replays_to_the_snapshot(case)
    protocol.test_a_seat_can_resign_at_any_moment_and_is_then_out(case)
    if case.disguise:
        protocol.test_no_view_holds_another_seats_secret(case)
    presentation.test_panels_keep_to_discords_limits_and_offer_only_legal_moves(case, rough_odds)
    presentation.test_turns_are_drawn_and_told(case)
    presentation.test_every_action_has_a_name_by_which_an_undo_can_tell_of_it(case, rough_odds)

    game.packs.check(case.pack)
    rulebook = game.rulebooks(case.settings)[game.id]
    for title in rulebook.pages():
        check_limits(typed_page([RulesOf(game, rulebook)], f"{game.title}: {title}"))
    lobby = lobby_message(
        Table(new_lobby(game, case.settings, 1, [SeatRecord(1, LONGEST_NAME)]), game)
    )
    assert len(lobby.prompt) + len(lobby.footnote) < 3000
    if seed % 5 == 4:
        play_match(game, case.settings, [players(game)[n] for n in ("hard", "easy")], 0, 0)
