"""Write the rules pages and the pictures in docs/ from the games' own data: `make docs`."""

from pathlib import Path

from bot.registry import GAMES
from rules.core.options import settle
from rules.core.self_play import play_match

DOCS = Path(__file__).parents[2] / "docs"
NAMES = ["North", "South", "East", "West"]
# For each game: the seed, the seats, and the turn to picture.
PICTURES = {"siege": (4, 2, 3), "antares": (2, 2, 15), "deities": (5, 3, 11)}


def markdown_table(rows):
    headings, *body = rows
    lines = [headings, ["---"] * len(headings), *body]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def rules_page(game):
    book = game.rulebook
    options = [
        [f"`{option.id}={value.id}`", f"{value.label}. {value.meaning}."]
        for option in game.options
        for value in option.values
    ]
    parts = [
        "<!-- Written by `make docs` from the game's own rulebook and data. -->",
        f"# {game.title}",
        f"{game.pitch} {book.credit}",
        f"![A game of {game.title} under way](pictures/{game.id}.jpg)",
        *(f"## {topic.title}\n\n{topic.text}" for topic in book.topics),
        f"## Units\n\n{markdown_table(book.unit_table())}",
        "## Options\n\nThe first value of each is the default.",
        markdown_table([["Option", "Meaning"], *options]),
    ]
    return "\n\n".join(parts) + "\n"


def picture(kit, seed, seats, turn):
    game = kit.game
    moves = play_match(
        game, settle(game.options), [game.computers["normal"]] * seats, seed, 0
    ).moves
    ends = [number for number, move in enumerate(moves, 1) if move.closes]
    events = [
        event for move in moves[ends[turn - 1 - (seats == 2)] : ends[turn]] for event in move.events
    ]
    view = game.view(moves[ends[turn] - 1].position.state, None)
    return kit.artist.draw(view, game.view_events(events, None), NAMES[:seats]).data


def main():
    (DOCS / "pictures").mkdir(exist_ok=True)
    for game_id, kit in GAMES.items():
        (DOCS / f"{game_id}.md").write_text(rules_page(kit.game), "utf-8")
        (DOCS / "pictures" / f"{game_id}.jpg").write_bytes(picture(kit, *PICTURES[game_id]))


if __name__ == "__main__":
    main()
