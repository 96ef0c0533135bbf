"""Play games between computer players, with the seats rotated."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from bot.chat.kit import Kit
from bot.cli import arguments, output
from bot.cli.failure import Failure
from bot.cli.jobs import in_processes
from bot.registry import GAMES
from render.picture import SUFFIX
from rules.core.maps import MAP
from rules.core.odds import wilson
from rules.core.options import Settings
from rules.core.referee import check_seats
from rules.core.self_play import Match, Summary, Tally, play_match, read_player, tally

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
        help="one level for each seat, such as hard,normal:evil (default: all normal)",
    )
    parser.add_argument(
        "--jobs", type=arguments.positive, default=1, metavar="N", help="processes to play in"
    )
    arguments.add_options(parser)
    arguments.add_pack(parser)
    parser.add_argument("--map", type=Path, metavar="FILE", help="play on this map")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="save each turn's picture")


def execute(options: Namespace) -> None:
    kit, settings = arguments.kit(options), arguments.settings(options)
    if options.map:
        settings[MAP] = arguments.read_map(kit.game, settings, options.map)
    typed = options.players or ["normal"] * kit.game.seats(settings)[0]
    names = [read_player(kit.game, player, settings)[0] for player in typed]
    check_seats(kit.game.seats(settings), len(names))
    games = options.games or (_GAMES_WITH_PICTURES if options.pictures else _GAMES)
    play = partial(_play, kit.game.id, settings, names, options.seed, options.pictures)
    result = tally(in_processes(play, range(games), options.jobs, "Playing"), len(names))
    if options.json:
        output.print_json(to_builtins(result))
    else:
        _print(result, names)


def _play(
    game_id: str, settings: Settings, names: list[str], seed: int, folder: Path | None, number: int
) -> Summary:
    kit = GAMES[game_id]
    match = play_match(
        kit.game, settings, [read_player(kit.game, n, settings)[1] for n in names], seed, number
    )
    if folder:
        seated = [f"{names[place].capitalize()} {place + 1}" for place in match.seating]
        _save_pictures(kit, match, seated, folder, f"game-{number + 1:03}")
    return match.summary(kit.game)


def _print(result: Tally, names: Sequence[str]) -> None:
    rows = [
        (f"Player {n + 1} ({names[n]}) wins", won) for n, won in enumerate(result.wins_by_player)
    ]
    rows += [(f"Seat {n} wins", wins) for n, wins in enumerate(result.wins_by_seat, 1)]
    rows += [("A draw", result.draws)]
    rows += [(what[:1].upper() + what[1:], count) for what, count in result.milestones.items()]
    shares = [
        (
            what,
            count,
            f"{count / result.games:.1%}",
            "{:.0%} to {:.0%}".format(*wilson(count, result.games)),
        )
        for what, count in rows
    ]
    output.print_table(("", "Games", "Share", "95% interval"), shares)
    print(f"\nMedian rounds: {result.median_rounds:g}.")
    for what, medians in (
        ("waits by seat", result.median_waits_by_seat),
        ("waits by player", result.median_waits_by_player),
        ("orders a turn by player", result.median_orders_by_player),
    ):
        print(f"Median {what}: {', '.join(f'{median:g}' for median in medians)}.")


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
        for picture in (kit.artist.draw_post(view, seen, names), *extras):
            saved += 1
            try:
                folder.mkdir(parents=True, exist_ok=True)
                (folder / f"{stem}-{saved:03}{SUFFIX}").write_bytes(picture.data)
            except OSError as error:
                raise Failure(f"Pictures cannot be saved in {folder}: {error.strerror}.") from error
        events = []
