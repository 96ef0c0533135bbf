"""One army's orders."""

from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, poor_odds, previews
from bot.chat.games.deities.panels import army_offers, journey_panel, missing, place_panel
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.armies import (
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
    RallyHere,
    SettleAt,
    SplitOff,
    TakeStance,
    TakeUp,
    WhyNot,
)
from bot.chat.games.deities.routes.realm import NextOrder
from bot.chat.routes import Path
from bot.chat.widgets import Button, Offer, Row, Tone, menu_of, paged_menu
from render.deities.text.orders import orders_of
from render.deities.text.warnings import attackers
from render.deities.text.words import army_roll, condition, place_name
from rules.core.refusal import Refusal
from rules.core.text.english import counted, tallied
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
)
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.orders import choices
from rules.deities.orders.army_orders import settler_in
from rules.deities.orders.sites import best_site
from rules.deities.orders.standing import rallies
from rules.deities.orders.ways import will_attack
from rules.deities.world.refusals import in_words
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_STANCES = missing.ROAMING_LABELS | {
    Stance.SENTRY: "Sentry",
    Stance.HOLDING: "Hold",
    Stance.WAITING: "Skip",
}
_MEANINGS = {
    Stance.CLAIMING: "Claim land takes neutral land while it is safe.",
    Stance.RAIDING: "Raid takes the enemy's too.",
    Stance.SENTRY: "Sentry wakes when an enemy comes near, Hold never. Skip, at any change.",
}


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
        case WhyNot():
            return _why_not_panel(desk, survey, army)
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
    rows: list[Row[Path]] = [[Button(b.label, b.to.path, b.tone) for b in likeliest]]
    if army.speed:
        rows.append(menu_of("Move to…", army_offers.moves(survey, army)))
    others = army_offers.others(desk.view, survey, army, deeds)
    rows += [
        paged_menu("Abilities, join, garrison, split…", others, page, partial(DeedsPage, number)),
        [
            Button(
                _STANCES[s], TakeStance(number, s).path, Tone.COMMIT if s in ROAMING else Tone.PLAIN
            )
            for s in stances
        ],
    ]
    return Panel(
        "\n".join([*_facts(desk, survey, army), *_notes(desk, survey, army, site)]),
        rows,
        footer(desk, None if choices.needs_order(army) else NextOrder()),
        previews.around(desk, army.tile, army, site),
        " ".join(words for stance, words in _MEANINGS.items() if stance in stances),
        lessons.army(desk, survey, army, rows),
    )


def _facts(desk: Desk[WorldView], survey: Survey, army: Army) -> list[str]:
    waiting = sum(map(choices.needs_order, survey.armies))
    state = orders_of(survey, army) or f"{counted(army.moves, 'move', 'moves')} left"
    rally = (
        " New units rally to it." if Destination(army=army.number) in rallies.points(survey) else ""
    )
    return [
        f"### Army {army.number}: {army_roll(army)}",
        f"At {place_name(desk.view, army.tile)}, {state}.{rally}"
        + (f" {waiting} armies need an order." if waiting > 1 else ""),
        tallied((f"{unit.kind.name} ({condition(unit)})" for unit in army.units), " · "),
    ]


def _notes(desk: Desk[WorldView], survey: Survey, army: Army, site: Tile | None) -> list[str]:
    lines = []
    if army.hindrance is not None:
        lines.append(f"**It has stopped.** {in_words(desk.view.world, army.hindrance)}")
    if threat := survey.worst_threat(army.tile):
        lines.append(f"⚠ {attackers(survey, threat)} can attack it here.")
    poor = (
        t for t in army_offers.targets(survey, army)[:3] if army_offers.is_poor(survey, army, t)
    )
    if (tile := next(poor, None)) is not None:
        with_dice = previews.attack_odds(survey, army, tile).with_dice
        why = poor_odds.explained(survey, army, tile, with_dice=with_dice)
        lines.append(f"Poor odds at {place_name(desk.view, tile)}. {why}")
    if survey.terms.sealed and army.goal is not None and not will_attack(survey, army):
        lines.append("An ability ordered now is used where this turn's move ends.")
    return [*lines, *missing.at_a_glance(survey, army, site)]


def _deed(survey: Survey, army: Army, route: DoingDeed) -> Deed:
    for deed in choices.legal_deeds(survey, army):
        if previews.deed_route(survey.rules, deed) == route:
            return deed
    raise Refusal(OrderReason.NO_TARGET, "That can no longer be done.")


def _split_panel(desk: Desk[WorldView], army: Army) -> Panel:
    units = [Offer(u.kind.name, SplitOff(army.number, (u.id,)), condition(u)) for u in army.units]
    menu = menu_of("Units that leave…", units, most=len(units) - 1)
    question = f"Which units leave army {army.number}?"
    return Panel(question, [menu], footer(desk, OpenArmy(army.number)))


def _why_not_panel(desk: Desk[WorldView], survey: Survey, army: Army) -> Panel:
    reasons = list(missing.in_full(survey, army, choices.legal_deeds(survey, army)))
    lines = [f"### What army {army.number} cannot do now", *(reasons or ["Nothing is missing."])]
    return Panel("\n".join(lines), footer=footer(desk, OpenArmy(army.number)))
