"""Write the rules pages and the pictures in docs/ from the games' own data: `make docs`."""

from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from bot.chat.catalogue import catalogue
from bot.registry import GAMES
from render.banner import FILE as BANNER_FILE
from render.pack_template import tunables
from render.palette import BACKGROUND
from render.picture import finish
from rules.core.delegation import Battles, Delegation
from rules.core.dice import CommittedDice
from rules.core.self_play import play_match
from rules.core.text.phrases import listed
from rules.deities.model.actions import Agree
from rules.deities.model.engagement import Method
from tests.deities.diagram import Board

DOCS = Path(__file__).parents[2] / "docs"
NAMES = ["North", "South", "East", "West"]
# For each game: the seed, the seats, and the turn to picture.
BANNER = {"war": (0.42, 0.12, 0.5), "antares": (0.25, 0.15, 0.5), "deities": (0.45, 0.1, 0.44)}
"""Each part's left, top and width, as shares of its picture."""
PICTURES = {"siege": (4, 2, 3), "war": (1, 3, 8), "antares": (2, 2, 15), "deities": (5, 3, 11)}


def markdown_table(rows):
    headings, *body = rows
    lines = [headings, ["---"] * len(headings), *body]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def tunable(row):
    key, meaning, allowed = row
    return [f"`{key}`", str(meaning)[0].upper() + str(meaning)[1:], allowed]


def option_notes(game):
    for variant in game.variants:
        settings = listed(f"`{name}={value}`" for name, value in variant.settings.items())
        yield f"*{variant.title}* starts with {settings}."
    numbers = ["`{}` from {} to {}".format(o.id, *o.numbers) for o in game.options if o.numbers]
    if numbers:
        yield f"`/game option` takes any {listed(numbers)}."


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
        *(f"![{v.title}](pictures/{v.id}.jpg)" for v in game.variants if v.id in PICTURES),
        *(f"## {topic.title}\n\n{topic.text}" for topic in book.topics),
        f"## Units\n\n{markdown_table(book.unit_table())}",
        "## Options",
        " ".join(["The first value of each is the default.", *option_notes(game)]),
        markdown_table([["Option", "Meaning"], *options]),
        "## What a pack can change\n\n[House rules](house-rules.md) says how to write one.",
        markdown_table([["Key", "Meaning", "Allowed"], *map(tunable, tunables(game.packs.fields))]),
    ]
    return "\n\n".join(parts) + "\n"


def picture(name, seed, seats, turn):
    _, kit, settings = catalogue(GAMES)[name]
    game = kit.game
    moves = play_match(game, settings, [game.computers["normal"]] * seats, seed, 0).moves
    ends = [number for number, move in enumerate(moves, 1) if move.closes]
    first = ends[turn - 1 - (seats == 2)]
    events = [event for move in moves[first : ends[turn]] for event in move.events]
    view = game.view(moves[ends[turn] - 1].position.state, None)
    return kit.artist.draw_post(view, game.view_events(events, None), NAMES[:seats]).data


def campaign_picture(method, moves):
    """Picture one battle for a city, some moves in."""
    kit, board = GAMES["deities"], Board("C0 G C1", battles=Method.SKIRMISH)
    for seat in range(2):
        board.civ(seat, delegation=Delegation(Battles.NONE))
    board.put(0, "B1", "good-deity, 3 knight, archon, pikeman, 2 archer")
    board.put(1, "C1", "2 demon, dragon, zombie, assassin, necromancer, archer")
    board.move(1, "C1")
    dice, rng, world, events = CommittedDice("docs"), Random(0), board.world, []
    agreement = [Agree(skirmish=True)] * 2 if method == "skirmish" else [Agree(skirmish=False)]
    for number in range(moves):
        seat = kit.game.pending(world)[0].seat
        action = kit.game.computers["normal"](kit.game.view(world, seat), seat, rng)
        step = kit.game.apply(world, seat, (agreement[number:] or [action])[0], dice)
        world, events = step.state, [*events, *step.events]
    told = kit.game.view_events(events[-2:] if method == "skirmish" else events, None)
    return kit.artist.draw(kit.game.view(world, None), told, NAMES).data


def banner(pictures):
    """Set the middles of three boards side by side."""
    whole, width, height = Image.new("RGB", (900, 420), BACKGROUND), 292, 408
    for place, (name, box) in enumerate(BANNER.items()):
        board = Image.open(BytesIO(pictures[name]))
        left, top, share = box[0] * board.width, box[1] * board.height, box[2] * board.width
        part = (left, top, left + share, top + share * height / width)
        whole.paste(board.resize((width, height), box=part), (6 + place * (width + 6), 6))
    return finish(whole, "").data


def main():
    pictures = {name: picture(name, *how) for name, how in PICTURES.items()}
    pictures["campaign-dice"] = campaign_picture("dice", 6)
    pictures["campaign-skirmish"] = campaign_picture("skirmish", 20)
    for name, data in pictures.items():
        (DOCS / "pictures" / f"{name}.jpg").write_bytes(data)
    Path(str(BANNER_FILE)).write_bytes(banner(pictures))
    for game_id, kit in GAMES.items():
        (DOCS / f"{game_id}.md").write_text(rules_page(kit.game), "utf-8")


if __name__ == "__main__":
    main()
