"""Two worlds that differ only in what a seat may not see look the same to it in every way."""

from random import Random

import pytest

from bot.chat.games.deities.panels import realm_panel
from bot.chat.games.deities.slash import suggestions
from bot.chat.posts import prompts
from rules.core.dice import CommittedDice
from rules.core.refusal import Refusal
from rules.deities.abilities.records import CHOSEN
from rules.deities.model.actions import March, Use
from rules.deities.world.survey import Survey
from tests.conformance.cases import CASES, matches
from tests.harness.panels import crawl, table_at

every_case = pytest.mark.parametrize("case", [c for c in CASES if c.game_id == "deities"], ids=str)
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]


def twins(case, *, public):
    moves, rng = matches(case)[1].moves, Random(0)
    for move in (moves[len(moves) // 3], moves[2 * len(moves) // 3]):
        world = move.position.state
        seat = None if public else case.game.pending(world)[-1].seat
        twin = case.disguise(world, seat, rng)
        assert twin != world
        yield seat, world, twin


def shown(case, world, seat):
    view, artist, names = case.game.view(world, seat), case.kit.artist, NAMES[: case.seats]
    pictures = artist.draw(view, (), names), artist.draw_post(view, (), names)
    return pictures, artist.describe(view, names)


def offered(case, world, seat):
    """Return a seat's choices, panels with their odds and close-ups, and autocomplete."""
    table = table_at(case.game, world, case.seats)
    desk = prompts.desk(table, seat, table.view(seat))
    panels, actions = crawl(case.kit, table, seat, Random(0), 60)
    armies = realm_panel.army_choices(desk, Survey(desk.view.world, seat))
    return (
        list(case.game.choices(desk.view, seat)),
        actions,
        [(panel.text, panel.rows) for panel in panels],
        [panel.picture() for panel in panels[:4] if panel.picture],
        [suggestions.places(desk, str(army.value)) for army in armies],
        [suggestions.abilities(desk, str(army.value)) for army in armies],
    )


def refusals(case, world, seat):
    found = []
    for army in world.armies_of(seat)[:5]:
        orders = [March(army.number, tile) for tile in range(0, world.grid.size, 5)]
        for tile in world.grid.neighbours[army.tile]:
            aimed = (ability for ability, record in CHOSEN.items() if record.aimed)
            orders += [Use(army.number, army.units[0].id, ability, tile) for ability in aimed]
        for order in orders:
            try:
                case.game.apply(world, seat, order, CommittedDice("any"))
            except Refusal as refusal:
                found.append((order, str(refusal)))
    return found


@every_case
def test_a_seat_gets_identical_pictures_text_choices_autocomplete_odds_and_refusals(case):
    for seat, world, twin in twins(case, public=False):
        for observe in (shown, offered, refusals):
            assert observe(case, twin, seat) == observe(case, world, seat)


@every_case
def test_the_public_gets_identical_pictures_and_text(case):
    for seat, world, twin in twins(case, public=True):
        assert shown(case, twin, seat) == shown(case, world, seat)
