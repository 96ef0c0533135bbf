"""`/rules`, and the Rules button."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from bot.chat.address import NO_TABLE, Address, FirstRulesPage, RulesPage, Verb
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import MENU_LENGTH, Choice, Message, Offer, in_rows, menu_of
from bot.table.table import Table
from render.language.catalogues import ENGLISH
from render.language.current import speaking
from render.language.words import tr
from rules.core.game import AnyGame
from rules.core.refusal import Reason, Refusal
from rules.core.rulebook import Rulebook, Topic
from rules.core.typed.folding import fold
from storage.damage import Damaged


class RulesOf(NamedTuple):
    """A game's rules: those that a table is played under, or else the newest."""

    game: AnyGame
    rulebook: Rulebook
    table: int = NO_TABLE

    @classmethod
    def at(cls, table: Table, game: AnyGame) -> Self:
        return cls(game, table.rulebooks.get(game.id, game.rulebook), table.id)

    @classmethod
    def newest(cls, game: AnyGame) -> Self:
        return cls(game, game.rulebook)


def _pages(books: Sequence[RulesOf]) -> dict[str, tuple[RulesOf, Topic]]:
    return {
        f"{book.game.title}: {title}": (book, page)
        for book in books
        for title, page in book.rulebook.pages().items()
    }


def suggestions(books: Sequence[RulesOf]) -> list[Choice]:
    with speaking(ENGLISH):
        pages = _pages(books)
    return [
        Choice(f"{book.game.title}: {page.title}", name) for name, (book, page) in pages.items()
    ]


def typed_page(books: Sequence[RulesOf], typed: str) -> Message:
    """Suggestions fill in a page's English name. Anything else is tried in the reader's first."""
    with speaking(ENGLISH):
        found = _pages(books).get(typed)
    try:
        found = found or _look_up(books, typed)
    except Refusal:
        with suppress(Refusal), speaking(ENGLISH):
            found = _look_up(books, typed)
        if found is None:
            raise
    return _page_message(*found)


def _look_up(books: Sequence[RulesOf], typed: str) -> tuple[RulesOf, Topic]:
    """Look a page up in each of the books in turn, so that the first is preferred."""
    pages = _pages(books)
    if found := {fold(name): found for name, found in pages.items()}.get(fold(typed)):
        return found
    titled = {fold(str(book.game.title)): book for book in books}
    if (book := titled.get(fold(typed)) if typed else books[0]) is not None:
        return book, book.rulebook.topics[0]
    for book, page in pages.values():
        if fold(str(page.title)) == fold(typed):
            return book, page
    refusals = []
    for book in books:
        try:
            return book, book.rulebook.find(typed)
        except Refusal as refusal:
            if refusal.reason is Reason.AMBIGUOUS_NAME:
                raise
            refusals.append(refusal)
    raise refusals[0]


async def clicked_page(services: Services, table_id: int, steps: Path) -> Message:
    """The rules of a table that is gone, or cannot be read, are the newest."""
    wanted = RulesPage.find(steps) or RulesPage(FirstRulesPage.read(steps).game, page="")
    game = services.kits[wanted.game].game
    book = RulesOf.newest(game)
    with suppress(Refusal, Damaged):
        book = RulesOf.at(await services.tables.by_id(table_id), game)
    pages = {page.id: page for page in book.rulebook.pages().values()}
    return _page_message(book, pages.get(wanted.page, book.rulebook.topics[0]))


def _page_message(book: RulesOf, page: Topic) -> Message:
    game, rulebook, table = book
    shelves = {
        tr("Look up a topic…"): rulebook.topics,
        tr("Look up a unit…"): [unit.topic for unit in rulebook.units],
    }
    menus = [
        menu_of(
            heading if len(pages) <= MENU_LENGTH else f"{part[0].title}…",
            [Offer(str(other.title), RulesPage(game.id, other.id)) for other in part],
        ).under(Address(table, Verb.RULES))
        for heading, pages in shelves.items()
        for part in in_rows(pages, width=MENU_LENGTH)
    ]
    text = f"## {game.title}: {page.title}\n{page.text}"
    return Message(prompt=text, rows=menus, footnote=str(rulebook.credit))
