"""Spending from the store: recruiting, swapping and giving."""

from bot.chat.controls import Desk, Panel
from bot.chat.games.siege import lessons
from bot.chat.games.siege.muster_panel import unit_facts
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
from render.language.words import tr, tr_c
from rules.core.hexes import Hex
from rules.siege.board import HUMAN_RESOURCES
from rules.siege.war import choices, economy
from rules.siege.war.actions import Give, Recruit, Swap
from rules.siege.war.state import War

_RECRUIT_ROWS = 3
_GIFTS = (1, 2, 3, 5, 8)


def store_line(desk: Desk[War]) -> str:
    if store := economy.amounts(desk.view.players[desk.seat].store):
        return tr("You have **{resources}**.", resources=store)
    return tr("You have nothing in store.")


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
            f"+{count} {war.rules.unit_name(unit)}",
            RecruitUnits(at, unit, count).path,
            Tone.COMMIT,
        )
        for unit, count in wanted
    ]
    place, room = war.board.grid.name(at), economy.room_at(war, at, seat)
    heading = tr("Recruit at {hex}, with room for {units}", hex=place, units=room)
    lines = [f"### {heading}", store_line(desk), ""]
    for unit in units:
        price = economy.amounts(economy.unit_price(war, unit))
        if most[unit]:
            lines.append(f"**{war.rules.unit_name(unit)}**: {price}")
            lines.append(f"-# {unit_facts(war.rules, unit, war.specials)}")
        else:
            lines.append(f"~~{war.rules.unit_name(unit)}~~: {price}")
    back = [back_to(Home())]
    rows: list[Row[Path]] = [*in_rows(buttons, rows=_RECRUIT_ROWS, width=2)]
    if at in economy.sites(war, seat):
        rows.append(repeat_panel.menu(desk, at))
    picture = previews.picture(desk, at)
    lesson = lessons.recruit(war, [unit for unit in units if most[unit]])
    return Panel("\n".join(lines), rows, back, picture, lesson=lesson)


def _trading(desk: Desk[War]) -> Panel:
    war, seat, rules = desk.view, desk.seat, desk.view.rules
    player = war.players[seat]
    swaps = [
        Offer(
            tr(
                "{rate} {given} for 1 {taken}",
                rate=rules.swap_rate,
                given=order.give.label,
                taken=order.take.label,
            ),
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
    title = tr_c("a panel's title", "Trade")
    menus, lines = [menu_of(tr("Swap…"), swaps)], [f"### {title}", store_line(desk)]
    for ally in allies:
        offers = [
            Offer(str(economy.amounts({good: n})), GiveTo(ally, good, n)) for good, n in gifts
        ]
        menus.append(menu_of(tr("Give to: {ally}…", ally=war.players[ally].faction.label), offers))
        name, store = desk.names[ally], economy.amounts(war.players[ally].store)
        lines.append(
            tr("{player} has {resources}.", player=name, resources=store)
            if store
            else tr("{player} has nothing in store.", player=name)
        )
    rows: list[Row[Path]] = [menu for menu in menus if menu.choices]
    limit = tr("At most {limit} of a kind carry over to your next turn.", limit=rules.carry_over)
    too_much = any(amount > rules.carry_over for amount in player.store.values())
    return Panel("\n".join(lines), rows, [back_to(Home())], footnote=limit if too_much else "")
