"""Spending from the store: recruiting, swapping and giving."""

from bot.chat.controls import Desk, Panel
from bot.chat.games.siege import lessons
from bot.chat.games.siege.muster_panel import unit_line
from bot.chat.games.siege.war import previews, repeat_panel
from bot.chat.games.siege.war.routes import (
    GiveTo,
    OpenTrade,
    RecruitAt,
    RecruitUnits,
    Spending,
    SwapFor,
)
from bot.chat.routes import Home, Path
from bot.chat.widgets import (
    MENU_LENGTH,
    ROW_WIDTH,
    Button,
    Offer,
    Row,
    Tone,
    back_to,
    in_rows,
    menu_of,
)
from rules.core.hexes import Hex
from rules.siege.board import HUMAN_RESOURCES, Resource
from rules.siege.war import choices, economy
from rules.siege.war.actions import Give, Recruit, Swap
from rules.siege.war.state import War

_RECRUIT_ROWS = 3
_GIFTS = (1, 2, 3, 5, 8)


def store_line(desk: Desk[War]) -> str:
    return f"You have **{economy.amounts(desk.view.players[desk.seat].store)}**."


def follow(desk: Desk[War], route: Spending) -> Panel | Recruit | Swap | Give:
    match route:
        case RecruitAt(at):
            return recruiting(desk, at)
        case RecruitUnits(at, unit, count):
            return Recruit(at, unit, count)
        case OpenTrade():
            return _trading(desk)
        case SwapFor(give, take):
            return Swap(give, take)
        case GiveTo(ally, resource, amount):
            return Give(ally, resource, amount)


def recruiting(desk: Desk[War], at: Hex) -> Panel:
    war, seat = desk.view, desk.seat
    units = economy.recruitable(war, seat)
    most = {unit: economy.most_recruits(war, seat, at, unit) for unit in units}
    wanted = [(unit, count) for unit in units if most[unit] for count in sorted({1, most[unit]})]
    if len(wanted) > _RECRUIT_ROWS * ROW_WIDTH:
        # A pack can add so many units that there is room for only one button each.
        wanted = [(unit, count) for unit, count in wanted if count == 1]
    buttons = [
        Button(
            f"+{count} {war.rules.profile(unit).name}",
            RecruitUnits(at, unit, count).path,
            Tone.COMMIT,
        )
        for unit, count in wanted
    ]
    lines = [
        f"### Recruit at {war.board.grid.name(at)}, with room for {economy.room_at(war, at, seat)}",
        store_line(desk),
        "",
    ]
    for unit in units:
        price = economy.amounts(economy.unit_price(war, unit))
        lines.append(f"{unit_line(war.rules, unit, war.specials)} *{price}*")
    back = [back_to(Home())]
    rows: list[Row[Path]] = [*in_rows(buttons, rows=_RECRUIT_ROWS, width=2)]
    if at in economy.sites(war, seat):
        rows.append(repeat_panel.menu(desk, at))
    picture = previews.picture(desk, at)
    lesson = lessons.recruit(with_metal=war.players[seat].has(Resource.METAL) > 0)
    return Panel("\n".join(lines), rows, back, picture, lesson=lesson)


def _trading(desk: Desk[War]) -> Panel:
    war, seat, rules = desk.view, desk.seat, desk.view.rules
    player = war.players[seat]
    swaps = [
        Offer(
            f"{rules.swap_rate} {order.give.label} for 1 {order.take.label}",
            SwapFor(order.give, order.take),
        )
        for order in choices.trades(war, seat)
        if isinstance(order, Swap)
    ]
    gifts = [
        (resource, amount)
        for resource in HUMAN_RESOURCES
        for amount in sorted({*_GIFTS, player.has(resource)} - {0})
        if amount <= player.has(resource)
    ][:MENU_LENGTH]
    allies = [ally for ally in war.humans if ally != seat]
    menus = [menu_of("Swap…", swaps)]
    for ally in allies:
        offers = [Offer(f"{n} {good.label}", GiveTo(ally, good, n)) for good, n in gifts]
        menus.append(menu_of(f"Give to the {war.players[ally].faction}…", offers))
    rows: list[Row[Path]] = [menu for menu in menus if menu.choices]
    stores = (f"{desk.names[a]} has {economy.amounts(war.players[a].store)}." for a in allies)
    limit = f"At most {rules.carry_over} of a kind carry over to your next turn."
    text = "\n".join(["### Trade", store_line(desk), *stores])
    return Panel(text, rows, [back_to(Home())], footnote=limit)
