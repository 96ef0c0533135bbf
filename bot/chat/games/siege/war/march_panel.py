"""Moving or charging: from where, to where, and who goes."""

from msgspec.structs import replace

from bot.chat.controls import Desk, Panel
from bot.chat.games.siege import lessons
from bot.chat.games.siege.war import previews
from bot.chat.games.siege.war.routes import (
    FarFrom,
    Gait,
    Marching,
    MoveFrom,
    MoveTo,
    PickedUnit,
    SendGroup,
    SendPicked,
    unit_code,
    units_coded,
)
from bot.chat.routes import Home, Path
from bot.chat.widgets import Button, Offer, Row, Tone, back_to, in_rows, menu_of
from render.language.words import tr
from render.siege.war.position import features
from rules.siege.war import economy, movement, orders
from rules.siege.war.actions import Charge, March
from rules.siege.war.state import War


def follow(desk: Desk[War], route: Marching) -> Panel | March | Charge:
    war = desk.view
    match route:
        case MoveFrom(origin):
            return where_to(desk, origin)
        case MoveTo(origin, to):
            marches = movement.Reach(war, desk.seat).largest_marches(origin)
            march = next((march for march in marches if march.to == to), None)
            return where_to(desk, origin) if march is None else who_goes(desk, march)
        case SendGroup():
            codes = route.codes
        case SendPicked():
            codes = "".join(unit.code for unit in route.units)
    order = March if route.gait is Gait.MARCH else Charge
    return order(route.origin, route.to, units_coded(war.rules, codes))


def where_to(desk: Desk[War], origin: int) -> Panel:
    war, places = desk.view, previews.destinations(desk, origin)
    units = previews.movers(desk, origin)
    offers = [place.leading_to(MoveTo(origin, place.value)) for place in places]
    question = tr("Where to?") if places else tr("Nobody there can move now.")
    marching = any(piece.march for piece in movement.free_pieces(war, desk.seat, origin))
    note = tr("A move by hand ends a unit's standing march, unless it attacks.") if marching else ""
    further = Button(tr("March further…"), FarFrom(origin).path)
    reach = [place.value for place in places]
    return Panel(
        f"### {war.board.grid.name(origin)}: {units or features(war, origin)}\n{question}",
        [menu_of(tr("Move to…"), offers), [further]] if places else [],
        [back_to(Home())],
        previews.picture(desk, origin, reach),
        note,
        lessons.where_to(war, desk.seat, origin, reach),
    )


def who_goes(desk: Desk[War], most: March | Charge) -> Panel | March | Charge:
    """Offer each number of the dearest units as one tap, and any other group from a menu."""
    war, seat, charge = desk.view, desk.seat, isinstance(most, Charge)
    steps = 0 if charge else len(movement.Reach(war, seat).ways(most.origin)[most.to]) - 1
    able = [p.type for p in movement.free_pieces(war, seat, most.origin) if p.moves >= steps]
    if len(able) == 1:
        return most
    way = Gait.CHARGE if charge else Gait.MARCH, most.origin, most.to
    buttons = []
    for count in range(len(most.units), 0, -1):
        units = most.units[:count]
        price = economy.amounts(orders.price_of(war, seat, replace(most, units=units)))
        label = f"{previews.how_many(count, len(able))} ({price})"
        if war.enemies_at(most.to, seat):
            label += f": {previews.chance(war, seat, most.to, units, charge=charge)}"
        codes = unit_code(war.rules, *units)
        buttons.append(Button(label, SendGroup(*way, codes).path, Tone.COMMIT))
    rows: list[Row[Path]] = [*in_rows(buttons, rows=3, width=2)]
    name = war.board.grid.name
    text = f"### {name(most.origin)} → {name(most.to)}\n{previews.who_goes(war, able)}"
    if len(set(able)) > 1:
        each = [
            Offer(
                str(war.rules.unit_name(unit)),
                SendPicked(*way, (PickedUnit(unit_code(war.rules, unit), n),)),
            )
            for n, unit in enumerate(able)
        ]
        rows.append(menu_of(tr("Or pick who goes…"), each, most=len(most.units)))
    back = back_to(Home() if charge else MoveFrom(most.origin))
    picture = previews.picture(desk, most.origin, [most.to])
    return Panel(text, rows, [back], picture, lesson=str(lessons.Tip.SEND_MOST))
