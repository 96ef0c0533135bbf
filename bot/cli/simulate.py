"""Play games between computer players, with the seats rotated."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from bot.chat.controls import Kit
from bot.cli import arguments, output
from bot.cli.failure import Failure
from render.picture import SUFFIX
from rules.core.maps import MAP
from rules.core.names import look_up
from rules.core.referee import check_seats
from rules.core.self_play import Match, play_match, players, tally

_GAMES, _GAMES_WITH_PICTURES = 100, 1


def configure(parser: ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument(
        "--games",
        type=arguments.positive,
        metavar="N",
        help=f"how many to play (default {_GAMES}, or {_GAMES_WITH_PICTURES} with --pictures)",
    )
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same games")
    parser.add_argument(
        "--players",
        type=arguments.comma_list,
        metavar="A,B",
        help="one level for each seat, such as normal,random (default: all normal)",
    )
    arguments.add_options(parser)
    parser.add_argument("--map", type=Path, metavar="FILE", help="play on this map")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="save each turn's picture")


def execute(options: Namespace) -> None:
    kit, settings = arguments.kit(options), arguments.settings(options)
    if options.map:
        settings[MAP] = arguments.read_map(kit.game, options.map)
    known = players(kit.game)
    typed = options.players or ["normal"] * kit.game.seats(settings)[0]
    levels = [look_up(level, {name: name for name in known}, "player") for level in typed]
    check_seats(kit.game.seats(settings), len(levels))
    games = options.games or (_GAMES_WITH_PICTURES if options.pictures else _GAMES)

    def matches() -> Iterator[Match]:
        line_up = [known[level] for level in levels]
        for number in output.with_progress(range(games), "Playing"):
            match = play_match(kit.game, settings, line_up, options.seed, number)
            if options.pictures:
                names = [f"{levels[place].title()} {place + 1}" for place in match.seating]
                _save_pictures(kit, match, names, options.pictures, f"game-{number + 1:03}")
            yield match

    result = tally(matches(), len(levels))
    if options.json:
        output.print_json(to_builtins(result))
        return
    rows = [
        (f"Player {n} ({level})", result.wins_by_player[n - 1]) for n, level in enumerate(levels, 1)
    ]
    rows += [(f"Seat {n}", wins) for n, wins in enumerate(result.wins_by_seat, 1)]
    rows += [("Nobody (draw)", result.draws)]
    output.print_table(("Winner", "Games", "Share"), [(*r, f"{r[1] / games:.0%}") for r in rows])
    print(f"\nMedian rounds: {result.median_rounds:g}. Median waits: {result.median_waits:g}.")


def _save_pictures(kit: Kit, match: Match, names: Sequence[str], folder: Path, stem: str) -> None:
    events: list[Any] = []
    saved = 0
    for move in match.moves:
        events += move.events
        if not move.closes:
            continue
        view = kit.game.view(move.position.state, None)
        seen = kit.game.view_events(events, None)
        extras = (draw() for draw in kit.artist.illustrate(seen, names))
        for picture in (kit.artist.draw(view, seen, names), *extras):
            saved += 1
            try:
                folder.mkdir(parents=True, exist_ok=True)
                (folder / f"{stem}-{saved:03}{SUFFIX}").write_bytes(picture.data)
            except OSError as error:
                raise Failure(f"Pictures cannot be saved in {folder}: {error.strerror}.") from error
        events = []
