"""How many taps a turn of Deities takes on the real panels, and how many words: `make taps`.

The planner's every order is reached by the shortest way from the panel that is then showing. A
button is one tap, and a menu one to open it and one for each pick. The words are those of the post
and of every panel on the way, each time that it is shown, with its buttons and the placeholders of
its menus. A number or a tile's name is a word. The options of menus and the pictures are left out.
"""

import heapq
import sys
from dataclasses import replace
from functools import cache
from itertools import count, pairwise
from statistics import median, quantiles
from typing import NamedTuple

from bot.chat.controls import Panel
from bot.chat.games.deities.previews import survey_of
from bot.chat.games.deities.routes import ROUTES
from bot.chat.games.deities.routes.cities import ForCity
from bot.chat.games.deities.routes.groups import Grouping
from bot.chat.games.deities.routes.market import BuyEveryTurn, BuyNow, ShopFor
from bot.chat.games.deities.routes.places import Placing
from bot.chat.messages import wording
from bot.chat.posts import prompts
from bot.chat.widgets import CONTENT_LENGTH, Menu
from bot.registry import GAMES
from rules.core.options import settle
from rules.core.self_play import play_match, players
from rules.deities.game import DEITIES
from rules.deities.model.actions import (
    Buy,
    BuyIn,
    EndTurn,
    GoOn,
    Hurry,
    InBattle,
    March,
    RepeatPurchase,
    Send,
    SetQueue,
    SetRally,
    Several,
)
from rules.deities.options import CAMPAIGN
from tests.harness.panels import table_at

SEED, GAMES_PLAYED, FIRST_ROUND, LAST_ROUND_READ = 16, 10, 8, 15
TAKE_TURN, LINES_IN_A_POST = 1, 8
KIT = GAMES["deities"]
follow, read = KIT.controls.follow, cache(ROUTES.read)
ONLY_FOR = (
    (Grouping, Several),
    (Placing, Send | SetRally),
    (ShopFor | BuyNow | BuyEveryTurn, Buy | BuyIn | RepeatPurchase),
    (ForCity, Buy | BuyIn | Hurry | SetQueue | SetRally),
)
"""Paths, and the only orders that they can be the shortest way to."""


class Turn(NamedTuple):
    round: int
    taps: int
    shown: list[str]
    """The post, and then each panel."""

    @property
    def words(self):
        return sum(any(map(str.isalnum, word)) for text in self.shown for word in text.split())


def plain(desk, action):
    """Return one form for orders that do the same."""
    if isinstance(action, GoOn):
        army = survey_of(desk).army(action.army).resumed()
        return March(army.number, army.goal, settle=True) if army.settles else action
    return BuyIn((action.city,), action.unit) if isinstance(action, Buy) else action


def parts(action):
    """What one picks several of, for this action."""
    lists = (getattr(action, name, None) for name in ("items", "cities", "armies", "units"))
    return next((found for found in lists if found is not None), ())


def ways_on(desk, panel, wanted):
    for row in (*panel.rows, panel.footer):
        if not isinstance(row, Menu):
            yield from ((1, button.to) for button in row)
            continue
        yield from ((2, (*row.to, choice.step)) for choice in row.choices)
        if row.most >= len(parts(wanted)) > 1:
            steps = {parts(follow(desk, (*row.to, c.step))): c.step for c in row.choices}
            picks = [steps.get((part,)) for part in parts(wanted)]
            if all(picks):
                yield 1 + len(picks), (*row.to, *picks)


def is_astray(path, wanted):
    """Panels of other armies, and for other sorts of order, lead nowhere and are slow to build."""
    route = read(path)
    if any(isinstance(route, to) and not isinstance(wanted, sort) for to, sort in ONLY_FOR):
        return True
    armies = [getattr(wanted, "army", None), getattr(getattr(wanted, "to", None), "army", None)]
    army = getattr(route, "army", None)
    return army is not None and army not in (*armies, *getattr(wanted, "armies", ()))


def way_to(desk, wanted):
    """Return the taps that an order takes, and the panels on the way, from the one showing."""
    order, seen = count(), set()
    frontier = [(0, next(order), (), ())]
    while frontier:
        taps, _, path, panels = heapq.heappop(frontier)
        if path in seen or is_astray(path, wanted):
            continue
        seen.add(path)
        reached = follow(replace(desk, latest=()) if path else desk, path)
        if isinstance(reached, Panel):
            for more, onward in ways_on(desk, reached, wanted):
                heapq.heappush(frontier, (taps + more, next(order), onward, (*panels, reached)))
        elif plain(desk, reached) == plain(desk, wanted):
            return taps, panels
    raise AssertionError(f"No panel leads to {wanted}")


def text_of(message, lines):
    rows = (
        f"<{row.placeholder}>" if isinstance(row, Menu) else " ".join(f"[{b.label}]" for b in row)
        for row in message.rows
    )
    return "\n".join(filter(None, [*lines, message.prompt, message.footnote, *rows]))


def told(table, seat, moves):
    events = DEITIES.view_events([event for move in moves for event in move.events], seat)
    return events, KIT.artist.narrate(table.view(seat), events, wording.names(table))


def post(table, moves):
    """Against the computer, one post tells both the player's last turn and the answer to it."""
    lines = wording.abridged(told(table, None, moves)[1], CONTENT_LENGTH, LINES_IN_A_POST)
    call = prompts.call(table)
    prompt = prompts.prompt_under([call], KIT, table)
    rows = [*prompt.rows, [prompts.report_button(table)]]
    return text_of(replace(prompt, rows=rows), [*lines, call])


def turns(match, first_round=FIRST_ROUND):
    """Yield each of the planner's turns. It leaves the battles by hand to the computer."""
    seat, moves = match.seating.index(0), match.moves
    taps, shown, began, ended, ordered = TAKE_TURN, [], 0, 0, None
    for number, (before, move) in enumerate(pairwise(moves), 1):
        world = before.position.state
        if move.seat != seat or not world.round or isinstance(move.action, InBattle):
            continue
        if world.round >= first_round:
            table = table_at(DEITIES, world, len(world.civs))
            shown = shown or [post(table, moves[began:number])]
            latest, lines = told(table, seat, moves[ordered or number : number])
            news, _ = told(table, seat, moves[ended:number])
            desk = replace(prompts.desk(table, seat, table.view(seat), news), latest=latest)
            more, panels = way_to(desk, move.action)
            undo = [prompts.undo_button(table, seat)] if ordered else []
            for place, panel in enumerate(panels):
                message = prompts.panel_message(table, seat, panel, undo)
                shown.append(text_of(message, () if place else wording.abridged(lines, 1900)))
            taps += more
        began, ordered = began if ordered else number, number
        if isinstance(move.action, EndTurn):
            if shown:
                yield Turn(world.round, taps, shown)
            taps, shown, ended, ordered = TAKE_TURN, [], number, None


def match_of(seed, number, **options):
    line_up = [players(DEITIES)[name] for name in ("planner", "normal")]
    return play_match(DEITIES, settle(DEITIES.options, options), line_up, seed, number)


def spread(figures):
    p95 = quantiles(figures, n=20, method="inclusive")[-1]
    return f"median {median(figures):g}, 95th percentile {p95:.0f}, over {len(figures)} turns"


if __name__ == "__main__":
    seed = int(sys.argv[1]) if sys.argv[1:] else SEED
    for title, options in (("Deities", {}), ("Campaign", CAMPAIGN.settings)):
        found = [turn for n in range(GAMES_PLAYED) for turn in turns(match_of(seed, n, **options))]
        words = [turn.words for turn in found if turn.round <= LAST_ROUND_READ]
        print(f"{title}, taps from round {FIRST_ROUND}: {spread([turn.taps for turn in found])}")
        print(f"{title}, words in rounds {FIRST_ROUND} to {LAST_ROUND_READ}: {spread(words)}")
