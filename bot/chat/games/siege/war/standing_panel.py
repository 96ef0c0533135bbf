"""Standing orders: what each is about to do, and resuming and cancelling them."""

from collections.abc import Iterator, Sequence

from bot.chat.controls import Desk, Panel
from bot.chat.games.siege.war import far_panel, previews, repeat_panel
from bot.chat.games.siege.war.routes import (
    CarryOutNow,
    DropMarch,
    DropRepeat,
    FarFrom,
    MoveTo,
    NewPage,
    OpenStanding,
    RepeatAt,
    ResumeMarch,
    StandingOrders,
)
from bot.chat.routes import Home, Path, Route
from bot.chat.widgets import Button, Offer, Tone, back_to, in_rows, menu_of, paged_menu
from render.language.words import tr, tr_c, tr_n
from render.siege.war import standing as words
from rules.core.refusal import Refusal
from rules.siege.war import marching, movement, standing
from rules.siege.war.actions import (
    CancelMarch,
    CancelRepeat,
    CarryOut,
    Resume,
    StandingOrder,
)
from rules.siege.war.events import MarchReport, RepeatReport, Report, TurnBegan
from rules.siege.war.state import War

_IN_BRIEF, _ON_A_PAGE = 4, 10


def follow(desk: Desk[War], route: StandingOrders) -> Panel | StandingOrder:
    match route:
        case OpenStanding(page):
            return panel(desk, page)
        case NewPage(page):
            return panel(desk, new_page=page)
        case CarryOutNow():
            return CarryOut()
        case ResumeMarch(at, to):
            return Resume(at, to)
        case DropMarch(at, to):
            return CancelMarch(at, to)
        case DropRepeat(at, unit):
            return CancelRepeat(at, unit)


def panel(desk: Desk[War], page: int = 0, new_page: int = 0) -> Panel:
    war, reports = desk.view, outlook(desk)
    pages = in_rows(reports, len(reports) or 1, _ON_A_PAGE) or [[]]
    shown, following = pages[page % len(pages)], (page + 1) % len(pages)
    buttons = []
    if any(map(standing.gets_on, reports)):
        buttons.append(Button(tr("Carry out now"), CarryOutNow().path, Tone.COMMIT))
    if len(pages) > 1:
        label = tr("More… (page {page} of {pages})", page=following + 1, pages=len(pages))
        buttons.append(Button(label, OpenStanding(following).path))
    drops = {_drop(r).path: Offer[Route](words.title(war, r), _drop(r)) for r in shown}
    new = [
        *(
            Offer(tr("March from {hex}", hex=o.label), FarFrom(o.value), o.description)
            for o in far_panel.stacks(desk)
        ),
        *(
            Offer[Route](tr("Repeat a recruit at {hex}", hex=o.label), RepeatAt(o.value))
            for o in repeat_panel.sites(desk)
        ),
    ]
    menus = [
        menu_of(tr_c("a march", "Resume…"), resumptions(desk, shown)),
        menu_of(tr_c("a standing order", "Cancel…"), list(drops.values())),
        paged_menu(tr("New standing order…"), new, new_page, NewPage),
    ]
    lines = [_line(war, report) for report in shown] or [
        tr("You have none. A march walks on to a far hex each turn, and a recruit can repeat.")
    ]
    return Panel(
        "\n".join([f"### {tr('Standing orders')}", *lines]),
        [buttons, *(menu for menu in menus if menu.choices)],
        [back_to(Home())],
        previews.picture(desk),
        tr("They act as you end your turn, with what you have left. Only you see them."),
    )


def outlook(desk: Desk[War]) -> list[Report]:
    """Return what each standing order is about to do, with those that need their player first."""
    reports = standing.outlook(desk.view, desk.seat)
    return sorted(reports, key=lambda r: (not (r.hitch and r.hitch.stops), r.hitch is None))


def in_brief(desk: Desk[War], reports: Sequence[Report]) -> list[str]:
    """Return lines for the turn's panel: what fell short last turn, and what is to come."""
    starts = [place for place, event in enumerate(desk.news) if isinstance(event, TurnBegan)]
    ended = desk.news[: max(starts, default=0)]
    earlier = standing.last_words([event for event in ended if isinstance(event, Report)])
    # A setback that is about to recur is said once, as part of what is to come.
    coming = {(_drop(report).path, report.hitch) for report in reports[:_IN_BRIEF]}
    setbacks = [
        words.setback(desk.view, report)
        for report in earlier
        if report.hitch
        and not report.hitch.stops
        and (_drop(report).path, report.hitch) not in coming
    ]
    lines = ["-# " + tr("Last turn: {news}", news=line) for line in setbacks[:_IN_BRIEF]]
    if reports:
        lines.append("-# " + tr("Standing orders, as you end the turn:"))
        lines += [_line(desk.view, report) for report in reports[:_IN_BRIEF]]
    if more := len(reports[_IN_BRIEF:]):
        lines.append(
            tr_n("…and {count} more standing order.", "…and {count} more standing orders.", more)
        )
    return lines


def remedies(desk: Desk[War], reports: Sequence[Report]) -> list[Button[Path]]:
    """Offer for each stopped march to attack what leaves it no way, or else to resume it."""
    war, name, buttons = desk.view, desk.view.board.grid.name, []
    resumable = {offer.value.path for offer in resumptions(desk, reports)}
    for report in _stopped(reports):
        resume = ResumeMarch(report.at, report.to).path
        enemy = marching.obstacle(war, desk.seat, report.at, report.to)
        in_reach = (m.to for m in movement.Reach(war, desk.seat).largest_marches(report.at))
        if enemy is not None and enemy in in_reach:
            label = tr("Attack {hex} from {origin}", hex=name(enemy), origin=name(report.at))
            buttons.append(Button(label, MoveTo(report.at, enemy).path, Tone.LEAD))
        elif resume in resumable:
            label = tr("Resume {origin} to {goal}", origin=name(report.at), goal=name(report.to))
            buttons.append(Button(label, resume, Tone.COMMIT))
    return list(dict.fromkeys(buttons))


def resumptions(desk: Desk[War], reports: Sequence[Report]) -> list[Offer[ResumeMarch]]:
    war, offers = desk.view, []
    for at, to in dict.fromkeys((report.at, report.to) for report in _stopped(reports)):
        try:
            effect = words.prospect(war, standing.trial(war, desk.seat, Resume(at, to)))
        except Refusal:
            continue
        label = str(words.order_name(war, CancelMarch(at, to)))
        offers.append(Offer(label, ResumeMarch(at, to), effect))
    return offers


def _line(war: War, report: Report) -> str:
    mark = "⚠" if report.hitch else "🥾" if isinstance(report, MarchReport) else "🔁"
    return f"{mark} **{words.title(war, report)}** · {words.prospect(war, report)}"


def _stopped(reports: Sequence[Report]) -> Iterator[MarchReport]:
    return (r for r in reports if isinstance(r, MarchReport) and r.hitch and r.hitch.stops)


def _drop(report: Report) -> DropMarch | DropRepeat:
    if isinstance(report, RepeatReport):
        return DropRepeat(report.at, report.unit)
    return DropMarch(report.at, report.to)
