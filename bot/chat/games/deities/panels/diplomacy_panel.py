"""Where a player stands with each of the others, and what can be done about it."""

from collections.abc import Iterator

from bot.chat.controls import Desk, Panel, Talk
from bot.chat.games.deities.panels import offer_panel
from bot.chat.games.deities.panels.footer import footer, heading
from bot.chat.games.deities.panels.offer_panel import deal_of, proposal_of
from bot.chat.games.deities.routes.dealing import (
    AcceptOffer,
    AskToBreak,
    BreakNow,
    DeclineOffer,
    Drafting,
    DraftOffer,
    Negotiating,
    OpenDiplomacy,
    OpenRival,
    SendOffer,
    TalkWith,
    WithdrawOffer,
    WithRival,
)
from bot.chat.games.deities.routes.realm import NextOrder
from bot.chat.messages import wording
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, Offer, Row, Tone, back_to, menu_of
from render.deities.text import diplomacy, voices
from render.deities.text.words import (
    sentences,
)
from render.language.words import tr, tr_c, tr_n
from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.deities.diplomacy import checks, dealing, pacts
from rules.deities.model.actions import Accept, BreakPact, Dealing, Decline, Withdraw
from rules.deities.model.events import Offered
from rules.deities.model.pacts import Bond, Deal, OpenOffer
from rules.deities.turn import sequence
from rules.deities.world.view import WorldView

_ROOM = 3000


def follow(desk: Desk[WorldView], route: Negotiating) -> Panel | Dealing | Talk:
    checks.diplomacy_of(desk.view.world)
    if isinstance(route, OpenDiplomacy):
        return panel(desk)
    if isinstance(route, TalkWith):
        return talk(desk, route.seats)
    if isinstance(route, Drafting):
        return offer_panel.follow(desk, route)
    return _with_rival(desk, route)


def _with_rival(desk: Desk[WorldView], route: WithRival) -> Panel | Dealing:
    match route:
        case OpenRival(other):
            return rival(desk, other)
        case AcceptOffer(other, proposal):
            return Accept(other, deal_of(proposal))
        case DeclineOffer(other):
            return Decline(other)
        case WithdrawOffer(other):
            return Withdraw(other)
        case AskToBreak(other):
            return treachery(desk, other)
        case BreakNow(other):
            return BreakPact(other)


def talk(desk: Desk[WorldView], seats: tuple[Seat, ...]) -> Talk:
    for other in seats or (desk.seat,):
        checks.check_partner(desk.view.world, desk.seat, other)
    return Talk(seats)


def answer_buttons(desk: Desk[WorldView]) -> list[Button[Path]]:
    """Return the way to the offers that wait for the seat, for any panel."""
    offers = dealing.waiting_for(desk.view.world, desk.seat)
    if len(offers) == 1:
        return [Button(tr("Answer the offer"), OpenRival(offers[0].maker).path)]
    label = tr_n("Answer {count} offer", "Answer {count} offers", len(offers))
    return [Button(label, OpenDiplomacy().path)] if offers else []


def panel(desk: Desk[WorldView]) -> Panel:
    view, world, seat = desk.view, desk.view.world, desk.seat
    checks.diplomacy_of(world)
    others = [other for other in world.living if other != seat]
    just_told = [news.fact.offer for news in desk.latest if isinstance(news.fact, Offered)]
    own = (offer for offer in world.offers if offer.maker == seat and offer not in just_told)
    theirs = zip(world.pacts, diplomacy.pact_lines(view, desk.names), strict=True)
    lines = [
        heading(OpenDiplomacy),
        *diplomacy.waiting(view, desk.names),
        *(f"**{desk.names[other]}**: {diplomacy.relation(view, seat, other)}" for other in others),
        *(diplomacy.offer_line(view, offer, desk.names) for offer in own),
        *(line for pact, line in theirs if seat not in pact.seats),
    ]
    rivals = [
        Offer[Route](
            desk.given_names[other],
            OpenRival(other),
            tr("An offer waits")
            if world.offer(other, seat)
            else diplomacy.relation(view, seat, other),
        )
        for other in others
    ]
    rows: list[Row[Path]] = [menu_of(tr("Deal with…"), rivals)]
    if len(dealing.waiting_for(world, seat)) == 1:
        rows.insert(0, answer_buttons(desk))
    if people := [other for other in others if desk.is_person(other)]:
        talks = [Offer[Route](desk.given_names[other], TalkWith((other,))) for other in people]
        rows.append(menu_of(tr("Talk in private with…"), talks, len(talks)))
    onward = (
        [Button(tr_c("the next army or city", "Next"), NextOrder().path, Tone.LEAD)]
        if sequence.may_order(world, seat)
        else []
    )
    unanswered = any(offer.maker == seat and offer in world.offers for offer in just_told)
    first_offer = unanswered and len(world.civs[seat].approaches) == 1
    footnote = tr("Offers call nobody. They wait on the other's panel.") if first_offer else ""
    return Panel(
        "\n".join(wording.within(lines, _ROOM)), rows, [*onward, *footer(desk)], footnote=footnote
    )


def rival(desk: Desk[WorldView], other: Seat) -> Panel:
    view, world, seat = desk.view, desk.view.world, desk.seat
    checks.check_partner(world, seat, other)
    state = diplomacy.relation(view, seat, other)
    lines = [f"### {desk.names[other]}", f"{state}."]
    if (character := world.civs[other].character) and not world.offer(other, seat):
        lines.append(str(voices.PORTRAITS[character]))
    rows: list[Row[Path]] = []
    if offer := world.offer(other, seat):
        lines.append(
            f"📜 {diplomacy.offer_line(view, offer, desk.names)} {diplomacy.expiry(view, offer)}"
        )
        lines += diplomacy.too_late(view, offer.deal)
        answers, obstacle = _answers(desk, offer)
        lines += filter(None, [obstacle or _consequence(desk, offer.deal)])
        rows.append(answers)
    if own := world.offer(seat, other):
        lines.append(f"{diplomacy.offer_line(view, own, desk.names)} {diplomacy.expiry(view, own)}")
    rows += [list(_offers(desk, other)), list(_the_rest(desk, other))]
    return Panel("\n".join(lines), rows, [back_to(OpenDiplomacy()), *footer(desk)])


def _answers(desk: Desk[WorldView], offer: OpenOffer) -> tuple[list[Button[Path]], str]:
    """Return the buttons, and why the offer cannot be accepted if it cannot."""
    decline = Button(tr_c("an offer", "Decline"), DeclineOffer(offer.maker).path, Tone.COMMIT)
    try:
        checks.check_acceptance(desk.view.world, offer)
    except Refusal as refusal:
        return [decline], sentences(tr("You cannot accept it now."), refusal.message)
    accept = AcceptOffer(offer.maker, proposal_of(offer.deal))
    return [Button(tr_c("an offer", "Accept"), accept.path, Tone.COMMIT), decline], ""


def _consequence(desk: Desk[WorldView], deal: Deal) -> str:
    if deal.bond is None:
        return ""
    rules = checks.diplomacy_of(desk.view.world)
    effect = (
        tr("Neither of you could attack the other, or enter the other's land.")
        if deal.bond is Bond.TRUCE
        else tr("You would cross each other's land, defend together and share your sight.")
    )
    cost = tr_n(
        "Breaking it costs {count} point and {percent}% of your faith.",
        "Breaking it costs {count} points and {percent}% of your faith.",
        rules.treachery_points,
        percent=rules.treachery_faith,
    )
    return sentences(effect, cost)


def _offers(desk: Desk[WorldView], other: Seat) -> Iterator[Button[Path]]:
    world = desk.view.world
    own, allied = world.offer(desk.seat, other), world.allied(desk.seat, other)
    if not allied:
        for deal in (dealing.usual_truce(world), Deal(Bond.ALLIANCE)):
            if dealing.may_offer(world, desk.seat, other, deal) and not (own and own.deal == deal):
                route = SendOffer(other, proposal_of(deal))
                yield Button(_proposing(deal), route.path, Tone.COMMIT)
    draft = DraftOffer(other, proposal_of(own.deal if own else Deal()))
    yield Button(tr("Change your offer…") if own else tr("Trade, or other terms…"), draft.path)


def _proposing(deal: Deal) -> str:
    if deal.bond is Bond.ALLIANCE:
        return tr("Offer an alliance")
    return tr_n("Offer a truce for {count} round", "Offer a truce for {count} rounds", deal.rounds)


def _the_rest(desk: Desk[WorldView], other: Seat) -> Iterator[Button[Path]]:
    world = desk.view.world
    if desk.is_person(other):
        yield Button(tr_c("in private", "Talk"), TalkWith((other,)).path)
    if world.offer(desk.seat, other):
        yield Button(tr("Withdraw your offer"), WithdrawOffer(other).path, Tone.COMMIT)
    if sequence.may_order(world, desk.seat) and dealing.may_break(world, desk.seat, other):
        yield Button(tr("Break the pact…"), AskToBreak(other).path, Tone.DANGER)


def treachery(desk: Desk[WorldView], other: Seat) -> Panel:
    world = desk.view.world
    sequence.check_moment(world, desk.seat)
    rules, player = checks.diplomacy_of(world), desk.names[other]
    if pacts.check_breaking(world, desk.seat, other).bond is Bond.TRUCE:
        question = tr("Break your truce with {player}?", player=player)
    else:
        question = tr("Break your alliance with {player}?", player=player)
    trades_again = world.round + rules.embargo_rounds + 1
    lines = [
        f"### {question}",
        tr(
            "Everybody is told. It holds to the end of this round, and you are at war from round "
            "{round}.",
            round=world.round + 1,
        ),
        sentences(
            tr_n(
                "You lose **{count}** point and **{faith}** faith.",
                "You lose **{count}** points and **{faith}** faith.",
                rules.treachery_points,
                faith=pacts.forfeit(world, desk.seat),
            ),
            tr(
                "You can make no pact before round {round}, and no computer will trust you again.",
                round=world.round + rules.shunned_rounds + 1,
            ),
            tr("You cannot trade before round {round}.", round=trades_again)
            if rules.embargo_rounds
            else "",
            tr("This cannot be undone."),
        ),
    ]
    yes = Button(tr("Yes, break it"), BreakNow(other).path, Tone.DANGER)
    return Panel("\n".join(lines), [[yes]], [back_to(OpenRival(other))])
