"""What every game's panels, pictures and words must do."""

from io import BytesIO
from itertools import islice
from random import Random

import pytest
from PIL import Image

from bot.chat import prompts
from bot.chat.controls import Panel
from bot.chat.widgets import Menu, Tone
from bot.table.table import Table
from rules.core.dice import CommittedDice
from storage.records import SeatRecord, Status, TableRecord
from tests.conformance.cases import CASES, matches, positions

every_case = pytest.mark.parametrize("case", CASES, ids=str)
LONGEST_NAME = "W" * 32


def table_at(game, state, seats):
    """Return a table whose ids and names are as long as they will ever be."""
    seated = tuple(SeatRecord(n + 1, LONGEST_NAME, ticket=9999) for n in range(seats))
    snapshot = game.codec.write(state)
    return Table(TableRecord(10**8, 1, 1, game.id, Status.RUNNING, {}, "", seated, snapshot), game)


def check_limits(message):
    assert len(message.prompt) <= 4096
    assert len(message.rows) <= 5
    for row in message.rows:
        if isinstance(row, Menu):
            assert 1 <= len(row.choices) == len({choice.step for choice in row.choices}) <= 25
            for choice in row.choices:
                assert max(map(len, (choice.label, choice.step))) <= 100
        else:
            assert 1 <= len(row) <= 5
            assert all(len(b.label) <= 80 and b.tone is not Tone.DANGER for b in row)
        for widget in [row] if isinstance(row, Menu) else row:
            assert len(widget.to.custom_id(24)) <= 100


def ways_on(panel):
    for row in (*panel.rows, panel.footer):
        if isinstance(row, Menu):
            yield from ((*row.to, choice.step) for choice in row.choices)
        else:
            yield from (button.to for button in row)


def crawl(kit, table, seat, whim, budget):
    """Follow up to `budget` paths through a seat's panels. Return the panels and the actions."""
    desk = prompts.desk(table, seat, table.view(seat))
    frontier, seen, panels, actions = [()], {()}, [], []
    while frontier and len(panels) + len(actions) < budget:
        reached = kit.controls.follow(desk, frontier.pop(whim.randrange(len(frontier))))
        if isinstance(reached, Panel):
            check_limits(prompts.panel_message(table, seat, reached))
            panels.append(reached)
            frontier += (
                fresh := [path for path in dict.fromkeys(ways_on(reached)) if path not in seen]
            )
            seen.update(fresh)
        else:
            actions.append(reached)
    return panels, actions


@every_case
def test_panels_keep_to_discords_limits_and_offer_only_legal_moves(case, rough_odds):
    whim = Random(0)
    for move in positions(case, 3 * case.stride):
        table = table_at(case.game, move.position.state, case.seats)
        for seat in range(case.seats) if table.awaited else ():
            _, actions = crawl(case.kit, table, seat, whim, 150)
            unforced = len(list(islice(case.game.choices(table.view(seat), seat), 2))) > 1
            assert actions or not (unforced and seat in table.awaited)
            for action in actions:
                case.game.apply(table.state, seat, action, CommittedDice("any"))


@every_case
def test_turns_are_drawn_and_told(case):
    game, artist, names = case.game, case.kit.artist, [LONGEST_NAME] * case.seats
    turns = [move for move in matches(case)[1].moves if move.closes]
    for move in [*turns[:: max(1, len(turns) // 8)], turns[-1]]:
        view, events = game.view(move.position.state, None), game.view_events(move.events, None)
        assert artist.narrate(view, events, names)
        assert all(len(line) < 2000 for line in artist.describe(view, names))
        extras = (draw() for draw in artist.illustrate(events, names)[:2])
        for picture in (artist.draw(view, events, names), *extras):
            assert Image.open(BytesIO(picture.data)).format == "JPEG"
            assert len(picture.data) < 300_000
            assert 0 < len(picture.alt_text) <= 1024
