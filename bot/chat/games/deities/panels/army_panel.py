"""One army's orders."""

from functools import partial

from msgspec.structs import replace

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.panels import (
    army_details,
    army_offers,
    journey_panel,
    missing,
    place_panel,
)
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.armies import (
    ArmyDetails,
    BringOthers,
    DeedsPage,
    DoingDeed,
    FollowArmy,
    ForArmy,
    GoToCity,
    Journeying,
    MarchTo,
    MergeInto,
    Mustering,
    OpenArmy,
    PlanJourney,
    RallyHere,
    SettleAt,
    SplitOff,
    TakeStance,
    TakeUp,
    UseOn,
)
from bot.chat.games.deities.routes.realm import NextOrder
from bot.chat.routes import Path, Route
from bot.chat.widgets import ROW_WIDTH, Button, Offer, Row, Tone, menu_of, paged_menu
from render.deities.text.orders import STANCE_NAMES, orders_of
from render.deities.text.warnings import attackers
from render.deities.text.words import (
    army_name,
    army_roll,
    condition,
    labels,
    place_name,
    sentences,
)
from render.language.words import tr, tr_c, tr_n
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    phrase,
)
from rules.deities.model.actions import (
    ROAMING,
    Deed,
    Destination,
    GoOn,
    March,
    Merge,
    Order,
    OrderReason,
    Send,
    SetRally,
    SetStance,
    Split,
    Stance,
    Use,
)
from rules.deities.model.armies import Army
from rules.deities.model.events import Ordered, Stopped
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Why
from rules.deities.model.resting import Stir
from rules.deities.orders import choices
from rules.deities.orders.army_orders import settler_in
from rules.deities.orders.sites import best_site
from rules.deities.orders.standing import rallies
from rules.deities.orders.ways import will_attack
from rules.deities.world.danger import Threat, might
from rules.deities.world.refusals import in_words
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_KINDS_NAMED = 2
_FOR_AN_ENEMY = (Why.MET_ENEMY, Why.EXPOSED, Why.ENEMY_NEAR)
"""The stops that naming the enemy who threatens an army explains."""


def follow(desk: Desk[WorldView], route: ForArmy) -> Panel | Order:
    survey = previews.survey_of(desk)
    army = survey.army(route.army)
    if isinstance(route, Journeying):
        return journey_panel.follow(desk, army, route)
    if isinstance(route, DoingDeed):
        return _deed(survey, army, route)
    if isinstance(route, Mustering):
        return _mustering(desk, route)
    match route:
        case OpenArmy() | DeedsPage():
            return panel(desk, army, route.page if isinstance(route, DeedsPage) else 0)
        case ArmyDetails():
            return army_details.panel(desk, survey, army)
        case MarchTo() | SettleAt():
            return March(army.number, route.tile, settle=isinstance(route, SettleAt))
        case TakeStance():
            return SetStance(army.number, route.stance)
        case SplitOff():
            return Split(army.number, route.units) if route.units else _split_panel(desk, army)
        case MergeInto():
            return Merge(army.number, route.into)


def _mustering(desk: Desk[WorldView], route: Mustering) -> Panel | Order:
    match route:
        case TakeUp(army):
            return GoOn(army)
        case FollowArmy(army, leader):
            return Send((army,), Destination(army=leader))
        case GoToCity(army, errand, city):
            return Send((army,), Destination(city), errand)
        case RallyHere(army):
            return SetRally(None, Destination(army=army))
        case BringOthers(army):
            return place_panel.senders(desk, Destination(army=army))


def panel(desk: Desk[WorldView], army: Army, page: int = 0) -> Panel:
    survey, number = previews.survey_of(desk), army.number
    deeds, stances = choices.legal_deeds(survey, army), list(choices.stances(survey, army))
    site = best_site(survey, army) if settler_in(army) else None
    likeliest = army_offers.likeliest(desk.view, survey, army, deeds, site)
    buttons = [Button(button.label, button.to.path, button.tone) for button in likeliest]
    if army.speed and len(buttons) < ROW_WIDTH:
        buttons.append(Button(tr_c("to a far place", "Journey…"), PlanJourney(number).path))
    rows: list[Row[Path]] = [buttons]
    if army.speed:
        rows.append(menu_of(tr_c("an army", "Move…"), army_offers.moves(survey, army)))
    others = army_offers.others(desk.view, survey, army, deeds)
    rows += [
        paged_menu(tr_c("orders", "More…"), others, page, partial(DeedsPage, number)),
        [_stance_button(number, stance) for stance in stances],
    ]
    explains = _is_first_choice_of_stance(desk, survey, likeliest)
    return Panel(
        "\n".join([*_facts(desk, survey, army), *_notes(desk, survey, army, site)]),
        rows,
        footer(desk, None if choices.needs_order(army) else NextOrder()),
        previews.around(desk, army.tile, army, site),
        sentences(*army_details.meanings(stances)) if explains else "",
        lessons.army(desk, survey, army, likeliest, stances),
    )


def _is_first_choice_of_stance(
    desk: Desk[WorldView], survey: Survey, likeliest: list[Button[Route]]
) -> bool:
    """Whether an army has no plainer thing to do, and its owner has never picked a stance."""
    if survey.round > 1 or any(isinstance(button.to, MarchTo | SettleAt) for button in likeliest):
        return False
    given = (news.fact.order for news in desk.news if isinstance(news.fact, Ordered))
    return not any(isinstance(order, SetStance) for order in given)


def _stance_button(army: int, stance: Stance) -> Button[Path]:
    tone = Tone.COMMIT if stance in ROAMING else Tone.PLAIN
    return Button(str(STANCE_NAMES[stance]), TakeStance(army, stance).path, tone)


def _facts(desk: Desk[WorldView], survey: Survey, army: Army) -> list[str]:
    hurt = sum(unit.hp < unit.level for unit in army.units)
    left = tr_n("{count} move left", "{count} moves left", army.moves)
    facts = labels(
        orders_of(survey, army) or (left if army.moves < army.speed else ""),
        tr_n("{count} hurt", "{count} hurt", hurt) if hurt else "",
        tr("Rally point") if Destination(army=army.number) in rallies.points(survey) else "",
    )
    name = labels(f"{army_name(army.number)}: {army_roll(army)}", place_name(desk.view, army.tile))
    return [f"### {name}", *filter(None, [facts])]


def _notes(desk: Desk[WorldView], survey: Survey, army: Army, site: Tile | None) -> list[str]:
    """Say why the army asks for an order, and what stands in its way, each of them once."""
    threat, hindrance = _threat(survey, army), army.hindrance
    danger = f"⚠ {_threat_line(survey, threat)}" if threat else ""
    just_told = any(isinstance(n.fact, Stopped) and n.fact.army == army.number for n in desk.latest)
    if hindrance is None or just_told:
        plain = threat and army.stir is Stir.ENEMY
        lines = [sentences(None if plain or army.stir is None else army.stir.label, danger)]
    else:
        plain = threat and hindrance.why in _FOR_AN_ENEMY
        why = None if plain else in_words(desk.view.world, hindrance)
        lines = [sentences(f"**{tr_c('an army', 'Stopped.')}**", why, danger)]
    if survey.terms.sealed and army.goal is not None and not will_attack(survey, army):
        lines.append(tr("An ability ordered now is used where this turn's move ends."))
    return [line for line in (*lines, *missing.at_a_glance(survey, army, site)) if line]


def _threat(survey: Survey, army: Army) -> Threat | None:
    """Return the worst threat to an army, unless it is slight and not why the army asks."""
    threat = survey.worst_threat(army.tile)
    if threat is None or army.hindrance or army.stir:
        return threat
    guards = (unit for each in survey.armies if each.tile == army.tile for unit in each.units)
    margin = 1 if survey.city_at(army.tile) else survey.rules.safe_margin
    return threat if margin * might(threat.units) > might(guards) else None


def _threat_line(survey: Survey, threat: Threat) -> str:
    """Name the enemy, or count one of many kinds."""
    if len({unit.type for unit in threat.units}) <= _KINDS_NAMED:
        return tr("Threat: {enemy}.", enemy=attackers(survey, threat))
    return tr_n(
        "Threat: {count} unit at {tile}.",
        "Threat: {count} units at {tile}.",
        len(threat.units),
        tile=survey.grid.name(threat.tile),
    )


def _deed(survey: Survey, army: Army, route: DoingDeed) -> Deed:
    for deed in choices.legal_deeds(survey, army):
        meant = [previews.deed_route(deed)]
        if isinstance(deed, Use) and deed.victim and isinstance(meant[0], UseOn):
            # Buttons that earlier releases have posted hold the victim's name.
            name = survey.rules.kind(deed.victim.type).name.replace(" ", "")
            meant.append(replace(meant[0], victim=name))
        if route in meant:
            return deed
    raise Refusal(OrderReason.NO_TARGET, phrase("That can no longer be done."))


def _split_panel(desk: Desk[WorldView], army: Army) -> Panel:
    units = [
        Offer(str(unit.kind.label), SplitOff(army.number, (unit.id,)), condition(unit))
        for unit in army.units
    ]
    menu = menu_of(tr("Units that leave…"), units, most=len(units) - 1)
    question = tr("Which units leave army {number}?", number=army.number)
    return Panel(question, [menu], footer(desk, OpenArmy(army.number)))
