"""A page of a list of people, with a menu that takes one off it."""

from collections.abc import Callable, Sequence

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.club.routes import ClubRoute
from bot.chat.messages import wording
from bot.chat.routes import Route
from bot.chat.services import Services
from bot.chat.widgets import Button, Offer, Row, menu_of
from render.language.words import tr

_PAGE = 20


async def page(
    services: Services,
    guild_id: int,
    users: Sequence[int],
    first: int,
    *,
    placeholder: str,
    lift: Callable[[int], ClubRoute],
    turn_to: Callable[[int], ClubRoute],
) -> tuple[list[str], list[Row[Address]]]:
    """A menu cannot show a mention, so it has each one's number, and their name if it is known."""
    first = first if 0 <= first < len(users) else 0
    lines: list[str] = []
    offers: list[Offer[Route]] = []
    for number, user in enumerate(users[first : first + _PAGE], first + 1):
        name = await services.people.last_name(guild_id, user)
        lines.append(f"**{number}.** {wording.pings([user])}")
        label = f"{number}. {name}" if name else tr("Number {number}", number=number)
        offers.append(Offer(label, lift(user)))
    menu = menu_of(placeholder, offers).under(Address(NO_TABLE, Verb.CLUB))
    rows: list[Row[Address]] = [menu]
    if len(users) > _PAGE:
        label = tr("More") if first + _PAGE < len(users) else tr("Back to the top")
        rows.append([Button(label, turn_to(first + _PAGE).address)])
    return lines, rows
