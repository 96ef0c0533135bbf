"""Print a game's unit table, or one page of its rules."""

from argparse import ArgumentParser, Namespace

from rich.console import Console

from bot.cli import arguments, output
from render.language.catalogues import ENGLISH
from render.language.current import speaking
from render.language.words import tr
from rules.core.rulebook import Rulebook
from rules.core.text.phrases import joined


def configure(parser: ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument("topic", metavar="TOPIC", nargs="?", help="a topic or a unit")
    arguments.add_pack(parser)
    arguments.add_language(parser)


def execute(options: Namespace) -> None:
    game = arguments.kit(options).game
    book = game.rulebooks(arguments.settings(options))[game.id]
    with speaking(options.language or ENGLISH):
        _print(book, options)


def _print(book: Rulebook, options: Namespace) -> None:
    if options.topic:
        page = book.find(options.topic)
        if options.json:
            output.print_json({"title": str(page.title), "text": str(page.text)})
        else:
            # Imported here, since the running bot would carry its megabytes for nothing.
            from rich.markdown import Markdown

            Console().print(Markdown(f"## {page.title}\n" + str(page.text).replace("\n", "  \n")))
    elif options.json:
        output.print_json({"units": {unit.id: dict(unit.statistics) for unit in book.units}})
    else:
        headings, *rows = book.unit_table()
        output.print_table(headings, rows)
        print("\n" + tr("Topics: {topics}.", topics=joined(topic.title for topic in book.topics)))
