"""Walking through a game's panels without a server, and checking them against Discord's limits."""

from bot.chat.controls import Panel, Talk
from bot.chat.posts import prompts
from bot.chat.widgets import Menu, Tone
from bot.table.table import Table
from render.language.words import tr
from storage.tables.records import Status, TableRecord
from storage.tables.seats import SeatRecord

LONGEST_NAME = "W" * 32
_RED = ("Break the pact…", "Yes, break it", "Offer to concede…", "Yes, concede")


def table_at(game, state, seats):
    """Return a table whose ids and names are as long as they will ever be."""
    seated = tuple(SeatRecord(n + 1, LONGEST_NAME, ticket=9999) for n in range(seats))
    snapshot = game.codec.write(state)
    return Table(TableRecord(10**8, 1, 1, game.id, Status.RUNNING, {}, "", seated, snapshot), game)


def check_limits(message):
    assert len(message.prompt) + len(message.footnote) <= 3700
    assert len(message.rows) <= 5
    for row in message.rows:
        if isinstance(row, Menu):
            assert 1 <= len(row.choices) == len({choice.step for choice in row.choices}) <= 25
            for choice in row.choices:
                assert max(map(len, (choice.label, choice.step))) <= 100
        else:
            assert 1 <= len(row) <= 5
            assert all(len(b.label) <= 80 for b in row)
            assert all((b.tone is Tone.DANGER) == (b.label in map(tr, _RED)) for b in row)
        for widget in [row] if isinstance(row, Menu) else row:
            assert len(widget.to.custom_id(24)) <= 100


def ways_on(panel):
    for row in (*panel.rows, panel.footer):
        if isinstance(row, Menu):
            yield from ((*row.to, choice.step) for choice in row.choices)
        else:
            yield from (button.to for button in row)


def crawl(kit, table, seat, rng, budget):
    """Follow up to `budget` paths through a seat's panels. Return the panels and the actions."""
    desk = prompts.desk(table, seat, table.view(seat))
    frontier, seen, panels, actions = [()], {()}, [], []
    while frontier and len(panels) + len(actions) < budget:
        reached = kit.controls.follow(desk, frontier.pop(rng.randrange(len(frontier))))
        if isinstance(reached, Panel):
            check_limits(prompts.panel_message(table, seat, reached))
            panels.append(reached)
            frontier += (
                fresh := [path for path in dict.fromkeys(ways_on(reached)) if path not in seen]
            )
            seen.update(fresh)
        elif not isinstance(reached, Talk):
            actions.append(reached)
    return panels, actions
