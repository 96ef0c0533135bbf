"""`/rules` and `/help`."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.resources import files
from typing import NamedTuple, Self

from bot.chat.address import NO_TABLE, Address, FirstRulesPage, RulesPage, Verb
from bot.chat.kit import Kits
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import MENU_LENGTH, Button, Choice, Message, Offer, Tone, in_rows, menu_of
from bot.settings import Policy
from bot.table.table import Table
from rules.core.game import AnyGame
from rules.core.refusal import Reason, Refusal
from rules.core.rulebook import Rulebook, Topic
from rules.core.text.english import listed
from rules.core.text.names import fold
from storage.damage import Damaged

_HELP = """\
## Warpost
Strategy games by post. I am referee, dice and map, and I mention you when you are up.

**New here?** `/tutorial` teaches any of the games in five minutes.

**To play**, run `/game new` in a channel or thread, press **Join** or **Add computer**, then \
**Start**. From there on, the buttons under the newest post are all that you need.

**To find somebody**, `/club games` lists open lobbies, `/club find` matches you, and \
`/club challenge` invites a friend. `/league` runs a season.

{games}

**In any game**
`/turn` opens your panel again; `/hint` says what the computer would do
`/map` shows the position, and `/legend` explains its marks
`/map text:True` gives all of it in words, for a screen reader
`/rules` explains a topic or a unit
`/game status` says who is up
`/battle` leaves battles to the computer, in a war or a campaign
`/game undo` takes a move back; `/game history` and `/luck` look back
`/game resign` concedes; `/game draw` and `/game abandon` end it by agreement

**About you**
`/games` lists your games; `/away` and `/reminders` keep them quiet
`/stats` and `/leaderboard` show ratings; `/privacy` says what I store

{host}

Unofficial, after designs by {designers}. Icons by \
{icon_authors} from [game-icons.net](<https://game-icons.net>), recoloured, under \
[CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>). Font: Noto Sans (OFL 1.1)."""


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


def about_the_host(policy: Policy) -> str:
    report = "To report a problem, ask this server's moderators who hosts me."
    if policy.contact:
        report = f"To report a problem, write to my host: {policy.contact}"
    link = f"My host has a [privacy policy](<{policy.privacy_url}>). " if policy.privacy_url else ""
    return link + report


def help_message(kits: Kits, commands: Mapping[str, Sequence[str]], policy: Policy) -> Message:
    """`commands` are each game's own, by the game's id."""
    games = "\n\n".join(
        f"**{kit.game.title}.** {kit.game.pitch} Its commands: "
        + " ".join(f"`/{name}`" for name in commands[game_id])
        + "".join(f"\n**{v.title}.** {v.pitch}" for v in kit.game.variants)
        for game_id, kit in kits.items()
    )
    buttons = [
        Button(f"{kit.game.title} rules", Address.of(NO_TABLE, FirstRulesPage(game_id)))
        for game_id, kit in kits.items()
    ]
    designers = listed(kit.game.designer for kit in kits.values())
    buttons.insert(0, Button("Tutorial", Address(NO_TABLE, Verb.TUTORIAL), Tone.LEAD))
    text = _HELP.format(
        games=games,
        host=about_the_host(policy),
        designers=designers,
        icon_authors=listed(_icon_authors()),
    )
    return Message(prompt=text, rows=in_rows(buttons))


def _pages(books: Sequence[RulesOf]) -> dict[str, tuple[RulesOf, Topic]]:
    return {
        f"{book.game.title}: {title}": (book, page)
        for book in books
        for title, page in book.rulebook.pages().items()
    }


def suggestions(books: Sequence[RulesOf]) -> list[Choice]:
    return [Choice(name, name) for name in _pages(books)]


def typed_page(books: Sequence[RulesOf], typed: str) -> Message:
    """Look a page up in each of the books in turn, so that the first is preferred."""
    pages = _pages(books)
    if found := {fold(name): found for name, found in pages.items()}.get(fold(typed)):
        return _page_message(*found)
    titled = {fold(str(book.game.title)): book for book in books}
    if (book := titled.get(fold(typed)) if typed else books[0]) is not None:
        return _page_message(book, book.rulebook.topics[0])
    for book, page in pages.values():
        if fold(str(page.title)) == fold(typed):
            return _page_message(book, page)
    refusals = []
    for book in books:
        try:
            return _page_message(book, book.rulebook.find(typed))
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
    shelves = {"topic": rulebook.topics, "unit": [unit.topic for unit in rulebook.units]}
    menus = [
        menu_of(
            f"Look up a {what}…" if len(pages) <= MENU_LENGTH else f"{part[0].title}…",
            [Offer(str(other.title), RulesPage(game.id, other.id)) for other in part],
        ).under(Address(table, Verb.RULES))
        for what, pages in shelves.items()
        for part in in_rows(pages, width=MENU_LENGTH)
    ]
    text = f"## {game.title}: {page.title}\n{page.text}"
    return Message(prompt=text, rows=menus, footnote=str(rulebook.credit))


def _icon_authors() -> list[str]:
    """Read them from the credits file, so that the two cannot differ."""
    text = files("render").joinpath("assets", "CREDITS.md").read_text("utf-8")
    return re.findall(r"^- Icons made by (.+?):", text, re.MULTILINE)
