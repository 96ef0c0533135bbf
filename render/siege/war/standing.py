"""Standing orders in words, for the player who gave them.

An order can be tried twice in a turn: when it is given, and as the turn ends. A report tells of one
try, so its words must hold whatever the other try did. A cause has no tense, since it is also read
in the next turn.
"""

from render.language.words import tr, tr_n
from rules.core.text.phrases import Words, listed, phrase
from rules.siege.board import Resource
from rules.siege.war.actions import CancelMarch, CancelRepeat
from rules.siege.war.events import Cancelled, MarchReport, RepeatReport, Report
from rules.siege.war.state import Hitch, War

_MARCH_CAUSES = {
    Hitch.BATTLE: phrase("It has met the enemy."),
    Hitch.ENEMY_IN_THE_WAY: phrase("The enemy got in its way."),
    Hitch.ENEMY_NEAR: phrase("The enemy came near."),
    Hitch.NO_WAY: phrase("The enemy left it no way."),
    Hitch.CLOSED: phrase("Way closed by a battle."),
    Hitch.WEBBED: phrase("Held by a Web."),
    Hitch.NO_ROOM: phrase("No room ahead."),
}
_REPEAT_CAUSES = {
    Hitch.NO_ROOM: phrase("No room there."),
    Hitch.TOO_DEAR: phrase("Not enough to pay with."),
    Hitch.SITE_LOST: phrase("That hex is lost, or fought over."),
}


def title(war: War, report: Report) -> str:
    """Name a reported order, as "2× Militia, D4 to D1" or "D5: 2× Soldier a turn"."""
    if isinstance(report, MarchReport):
        way = order_name(war, CancelMarch(report.at, report.to))
        return f"{war.rules.roll_call(report.units)}, {way}"
    return f"{war.board.grid.name(report.at)}: {quota(war, report.unit, report.count)}"


def order_name(war: War, order: CancelMarch | CancelRepeat) -> Words:
    """Name an order as it is typed: "D4 to D1", or "Soldier at D5"."""
    name = war.board.grid.name
    if isinstance(order, CancelMarch):
        return phrase("{origin} to {goal}", origin=name(order.at), goal=name(order.to))
    return phrase("{unit} at {hex}", unit=war.rules.unit_name(order.unit), hex=name(order.at))


def quota(war: War, unit: str, count: int | None) -> str:
    name = war.rules.unit_name(unit)
    if count is None:
        return tr("{unit}, as many as you can", unit=name)
    return tr("{number}× {unit} a turn", number=count, unit=name)


def prospect(war: War, report: Report) -> str:
    """Say what an order is still going to do in this turn."""
    if isinstance(report, RepeatReport):
        if report.recruited:
            outcome = tr_n("Will recruit {count}.", "Will recruit {count}.", report.recruited)
        else:
            outcome = tr("Recruits no more this turn.") if report.hitch else tr("Done this turn.")
    elif report.hitch:
        outcome = tr("Stopped.") if report.hitch.stops else tr("Gets no further this turn.")
    elif report.reached == report.at:
        outcome = tr("Goes on next turn.")
    elif report.reached == report.to:
        outcome = tr("Will arrive.")
    else:
        outcome = tr("Will reach {hex}.", hex=war.board.grid.name(report.reached))
    return f"{outcome} {_cause(war, report)}" if report.hitch else outcome


def told(war: War, report: Report | Cancelled) -> str:
    """Say what has become of an order."""
    if isinstance(report, Cancelled):
        return tr("Standing order cancelled: {order}.", order=order_name(war, report.order))
    if report.hitch:
        return f"⚠ {setback(war, report)}"
    name = war.board.grid.name
    if isinstance(report, RepeatReport):
        each_turn = quota(war, report.unit, report.count)
        return f"🔁 {tr('Repeating at {hex}: {quota}.', hex=name(report.at), quota=each_turn)}"
    goal, there = name(report.to), name(report.reached)
    if report.reached == report.at:
        line = tr("Your march to {goal} goes on from {hex} next turn.", goal=goal, hex=there)
    elif report.reached == report.to:
        line = tr("Your march to {goal} has arrived.", goal=goal)
    else:
        line = tr("Your march to {goal} has reached {hex}.", goal=goal, hex=there)
    return f"🥾 {line}"


def setback(war: War, report: Report) -> str:
    """Say how an order with a hitch was held up, and why."""
    assert report.hitch is not None
    name = war.board.grid.name
    if isinstance(report, MarchReport):
        goal, there = name(report.to), name(report.reached)
        if report.hitch.stops:
            what = tr("Your march to {goal} stopped on {hex}.", goal=goal, hex=there)
        else:
            what = tr("Your march to {goal} got no further than {hex}.", goal=goal, hex=there)
    elif (wanted := report.count or 1) > 1:
        units = war.rules.roll_call([report.unit] * wanted)
        what = tr("Your repeat at {hex} fell short of {units}.", hex=name(report.at), units=units)
    else:
        unit = war.rules.unit_name(report.unit)
        what = tr("Your repeat at {hex} got nothing ({unit}).", hex=name(report.at), unit=unit)
    return f"{what} {_cause(war, report)}"


def _cause(war: War, report: Report) -> Words:
    assert report.hitch is not None
    if isinstance(report, RepeatReport):
        return _REPEAT_CAUSES[report.hitch]
    hexes = listed(map(war.board.grid.name, report.enemies))
    match report.hitch:
        case Hitch.TOO_DEAR:
            toll = Resource.POWER if report.seat == war.spider else Resource.FOOD
            return phrase("Not enough {resource}.", resource=toll.label)
        case Hitch.ENEMY_IN_THE_WAY if hexes:
            return phrase("Enemy in the way on {hexes}.", hexes=hexes)
        case Hitch.ENEMY_NEAR if hexes:
            return phrase("Enemy near, on {hexes}.", hexes=hexes)
        case Hitch.NO_WAY if hexes:
            return phrase("Enemy on {hexes}, and no way round.", hexes=hexes)
    return _MARCH_CAUSES[report.hitch]
