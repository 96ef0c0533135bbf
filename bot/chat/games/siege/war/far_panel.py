"""Giving a standing march: from where, to where, and who goes."""

from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.siege.war import previews
from bot.chat.games.siege.war.routes import (
    FarFrom,
    FarPage,
    FarTo,
    PickedUnit,
    SendFar,
    SendFarPicked,
    Sending,
    unit_code,
    units_coded,
)
from bot.chat.routes import Home, Path, Route
from bot.chat.widgets import Button, Offer, Row, Tone, back_to, in_rows, menu_of, paged_menu
from render.language.words import tr, tr_n
from render.siege.war.position import features, hex_label, stack
from rules.core.hexes import Hex
from rules.core.text.phrases import listed
from rules.siege.war import choices, economy, marching, movement, standing
from rules.siege.war.actions import Send
from rules.siege.war.events import MarchReport
from rules.siege.war.state import War


def follow(desk: Desk[War], route: Sending) -> Panel | Send:
    match route:
        case FarFrom(origin):
            return _how_far(desk, origin, 0)
        case FarPage(origin, page):
            return _how_far(desk, origin, page)
        case FarTo(origin, to):
            return _who_marches(desk, origin, to)
        case SendFar():
            codes = route.codes
        case SendFarPicked():
            codes = "".join(unit.code for unit in route.units)
    return Send(route.origin, route.to, units_coded(desk.view.rules, codes))


def stacks(desk: Desk[War]) -> list[Offer[Hex]]:
    """Offer each hex with units that can be sent, which even those with no move left can."""
    war, seat = desk.view, desk.seat
    return [
        Offer(f"{war.board.grid.name(at)}: {stack(war, free)}", at, features(war, at))
        for at in choices.posts(war, seat)
        if (free := movement.free_pieces(war, seat, at))
    ]


def goals(desk: Desk[War], origin: Hex) -> list[Offer[Hex]]:
    """List what wins the war first, then friends, resource hexes to be had, and the rest."""
    war, seat, spiders = desk.view, desk.seat, desk.seat == desk.view.spider
    prizes, held = {*war.nests, *war.board.strongholds}, war.held(spiders=spiders)
    journeys = marching.journeys(war, seat, origin)

    def rank(to: Hex) -> tuple[bool, bool, bool, bool, int, Hex]:
        wanted = to not in held and bool(war.board.resources(to))
        _, turns, _, way = journeys[to]
        plain = to not in prizes, not war.friends_at(to, seat), not wanted
        return turns == 1, *plain, len(way), to

    return [
        Offer(hex_label(war, to), to, _journey(desk, to, journeys[to]))
        for to in sorted(journeys, key=rank)
        if not war.enemies_at(journeys[to].way[1], seat)
    ]


def _journey(desk: Desk[War], to: Hex, journey: marching.Journey) -> str:
    war, seat = desk.view, desk.seat
    facts = [
        str(war.board.grid.heading(journey.way[0], to)),
        tr_n("{count} turn", "{count} turns", journey.turns),
        previews.fare(war, seat, journey.way),
    ]
    if enemies := len(war.enemies_at(to, seat)):
        facts.append(
            tr_n("stops short of {count} enemy", "stops short of {count} enemies", enemies)
        )
    elif journey.barred:
        facts.append(tr("the enemy is in the way"))
    if there := len(war.friends_at(to, seat)):
        facts.append(previews.already_there(there))
    return " · ".join(facts)


def _how_far(desk: Desk[War], origin: Hex, page: int) -> Panel:
    war = desk.view
    units = stack(war, movement.free_pieces(war, desk.seat, origin))
    offers = [goal.leading_to(FarTo(origin, goal.value)) for goal in goals(desk, origin)]
    question = tr("Where do they march, turn after turn?") if offers else tr("No way is open.")
    return Panel(
        f"### {war.board.grid.name(origin)}: {units}\n{question}",
        [paged_menu(tr("March to…"), offers, page, partial(FarPage, origin))] if offers else [],
        [back_to(Home())],
        previews.picture(desk, origin),
        tr("A march stops when it meets the enemy, and never starts a battle."),
    )


def _who_marches(desk: Desk[War], origin: Hex, to: Hex) -> Panel:
    """Show the way, and offer each number of the dearest units as one tap."""
    war, seat, name = desk.view, desk.seat, desk.view.board.grid.name
    able = tuple(piece.type for piece in movement.free_pieces(war, seat, origin))
    buttons = []
    for count in range(len(able), 0, -1):
        report = standing.trial(war, seat, Send(origin, to, able[:count]))
        assert isinstance(report, MarchReport)
        # Translators: follows the number of units on a button: "2: sets out later".
        effect = tr("sets out later")
        if (leg := movement.Reach(war, seat).ways(origin).get(report.reached)) is not None:
            price = economy.amounts(movement.toll(war, seat, leg, count))
            # Translators: follows the number of units on a button.
            effect = tr("to {hex} now ({price})", hex=name(report.reached), price=price)
        who = previews.how_many(count, len(able))
        route = SendFar(origin, to, unit_code(war.rules, *able[:count]))
        buttons.append(Button(f"{who}: {effect}", route.path, Tone.COMMIT))
    rows: list[Row[Path]] = [*in_rows(buttons, rows=3, width=2)]
    way = marching.journeys(war, seat, origin)[to].way
    lines = ["### " + tr("March: {way}", way=" → ".join(map(name, way)))]
    if near := marching.near(war, seat, way[: war.rules.stride + 1]):
        hexes = listed(map(name, dict.fromkeys(near)))
        lines.append("⚠ " + tr("Enemy near, on {hexes}.", hexes=hexes))
    lines.append(previews.who_goes(war, able))
    if len(set(able)) > 1:
        each = [
            Offer[Route](
                str(war.rules.unit_name(unit)),
                SendFarPicked(origin, to, (PickedUnit(unit_code(war.rules, unit), place),)),
            )
            for place, unit in enumerate(able)
        ]
        rows.append(menu_of(tr("Or pick who goes…"), each, most=len(able)))
    back = [back_to(FarFrom(origin))]
    return Panel("\n".join(lines), rows, back, previews.picture(desk, origin, way))
