"""Putting an offer together, one menu for each of its parts."""

from collections.abc import Iterator

from msgspec.structs import astuple, replace

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities.routes.dealing import (
    DealDraft,
    Drafting,
    DraftOffer,
    DraftPage,
    OpenRival,
    SendOffer,
    Wares,
)
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, Menu, Offer, Row, Tone, back_to, menu_of, paged_menu
from render.deities.text import diplomacy
from render.deities.text.words import (
    amount_of,
    citizens,
    labels,
)
from render.language.words import tr
from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    phrase,
)
from rules.deities.diplomacy import checks, dealing
from rules.deities.model.actions import MakeOffer, Purse
from rules.deities.model.cities import City
from rules.deities.model.pacts import Bond, Deal, Goods
from rules.deities.world.view import WorldView

_AMOUNTS = (10, 20, 30, 50, 75, 100, 150)
_BOND_MEANINGS = {
    None: phrase("Only goods change hands"),
    Bond.TRUCE: phrase("No attacks, and each keeps off the other's land"),
    Bond.ALLIANCE: phrase("Peace, passage, shared defense and sight, until it is broken"),
}


def proposal_of(deal: Deal) -> DealDraft:
    return DealDraft(
        deal.bond, deal.rounds, Wares(*astuple(deal.gives)), Wares(*astuple(deal.asks))
    )


def deal_of(proposal: DealDraft) -> Deal:
    gives, asks = Goods(*astuple(proposal.gives)), Goods(*astuple(proposal.asks))
    return Deal(proposal.bond, proposal.rounds, gives, asks)


def follow(desk: Desk[WorldView], route: Drafting) -> Panel | MakeOffer:
    deal = deal_of(route.proposal)
    if isinstance(route, SendOffer):
        return MakeOffer(route.seat, deal)
    return panel(desk, route.seat, deal, route.page if isinstance(route, DraftPage) else 0)


def panel(desk: Desk[WorldView], to: Seat, deal: Deal, page: int = 0) -> Panel:
    view, world = desk.view, desk.view.world
    checks.check_partner(world, desk.seat, to)
    lines = [
        f"### {tr('An offer to {player}', player=desk.names[to])}",
        diplomacy.bond_name(deal),
        *diplomacy.too_late(view, deal),
        tr("**You give**: {goods}", goods=diplomacy.goods_words(view, deal.gives)),
        tr("**You ask for**: {goods}", goods=diplomacy.goods_words(view, deal.asks)),
    ]
    rows: list[Row[Path]] = list(_menus(desk, to, deal, page))
    try:
        checks.check_offer(world, desk.seat, to, deal)
        rows.append([Button(tr("Send offer"), SendOffer(to, proposal_of(deal)).path, Tone.COMMIT)])
    except Refusal as refusal:
        lines.append(str(refusal))
    footnote = tr("Pick again to add to a side. What you give is set aside until they answer.")
    return Panel("\n".join(lines), rows, [back_to(OpenRival(to))], footnote=footnote)


def _menus(desk: Desk[WorldView], to: Seat, deal: Deal, page: int) -> Iterator[Menu[Path]]:
    world, seat = desk.view.world, desk.seat

    def leading(offer: Offer[Deal]) -> Offer[Route]:
        return offer.leading_to(DraftOffer(to, proposal_of(offer.value)))

    if len(bonds := list(_bonds(desk, to, deal))) > 1:
        yield menu_of(tr("Pact…"), list(map(leading, bonds)))
    most = checks.most_to_give(world, seat, world.offer(seat, to))
    halves = (
        (tr("You give…"), "gives", most, world.cities_of(seat)),
        (tr("You ask for…"), "asks", Goods(_AMOUNTS[-1], _AMOUNTS[-1]), world.cities_of(to)),
    )
    for placeholder, half, limit, cities in halves:
        free = [
            city
            for city in cities
            if dealing.may_offer(world, seat, to, replace(Deal(), **{half: Goods(city=city.tile)}))
        ]
        offers = [
            leading(Offer(each.label, replace(deal, **{half: each.value}), each.description))
            for each in _wares(getattr(deal, half), limit, free)
        ]
        if offers:
            yield paged_menu(
                placeholder, offers, page, lambda n: DraftPage(to, n, proposal_of(deal))
            )


def _bonds(desk: Desk[WorldView], to: Seat, deal: Deal) -> Iterator[Offer[Deal]]:
    world = desk.view.world
    rules = checks.diplomacy_of(world)
    truces = [Deal(Bond.TRUCE, n) for n in range(rules.shortest_truce, rules.longest_truce + 1)]
    for pact in (Deal(), Deal(Bond.ALLIANCE), *truces):
        if pact.bond is None or dealing.may_offer(world, desk.seat, to, pact):
            changed = replace(deal, bond=pact.bond, rounds=pact.rounds)
            yield Offer(
                diplomacy.bond_name(pact), changed, str(_BOND_MEANINGS[pact.bond]), changed == deal
            )


def _wares(now: Goods, most: Goods, cities: list[City]) -> Iterator[Offer[Goods]]:
    """Yield one choice for each way in which a half of the deal can change."""
    changes = {Goods(): Offer(tr("Nothing"), Goods())}
    for purse, limit in ((Purse.MANA, most.mana), (Purse.FAITH, most.faith)):
        for amount in sorted({min(limit, amount) for amount in _AMOUNTS} - {0}):
            goods = replace(now, **{purse.value: amount})
            changes[goods] = Offer(amount_of(purse, amount), goods)
    for city in cities:
        size = labels(citizens(city.citizens), tr("With the land around it"))
        goods = replace(now, city=city.tile)
        changes[goods] = Offer(city.name, goods, size)
    return (offer for goods, offer in changes.items() if goods != now)
