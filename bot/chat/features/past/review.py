"""The Review button: whether the dice or the moves decided a game, and a page for each move."""

from functools import partial

from bot.chat.address import Address, ReviewPage
from bot.chat.kit import Kit
from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.posts import prompts
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.table.reviews.service import Fault, Review
from bot.table.reviews.verdict import LUCKY, Verdict
from bot.table.table import Table
from render.language.words import tr, tr_c, tr_n
from render.picture import Drawing
from rules.core.judgement import Finding
from rules.core.text.phrases import phrase

_NEARLY_ALL = 0.7
"""Finding no fault says little unless this share of the choices was weighed."""
_VERDICTS = {
    Verdict.THROWN: phrase("**The moves decided it.** A won battle was let go."),
    Verdict.ROLLED: phrase(
        "**The dice decided it.** With those armies and rolls, the loser had no winning move."
    ),
    Verdict.MOVES: phrase("**The moves probably decided it.**"),
    Verdict.DICE: phrase("**The dice probably decided it.**"),
    Verdict.BOTH: phrase("**The dice and the moves both had a part in it.**"),
    Verdict.UNCLEAR: phrase("**I cannot tell whether the dice or the moves decided it.**"),
    Verdict.UNFINISHED: phrase("**Neither the dice nor the moves settled this game.**"),
}


async def review(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """With no steps it is the first page, in a message of its own."""
    number = ReviewPage.read(steps).page if steps else 1
    if not steps:
        await reply.hold_for_long()
    else:
        await reply.hold()
        if table.is_over and not services.reviews.is_ready(table):
            await reply.show(Message(tr("🤔 Going through the game again…")))
    found = await services.reviews.of(table, reply.person.id)
    message = await _page(services, table, found, reply.person.id, number)
    await (reply.show(message) if steps else reply.tell(message))


async def _page(
    services: Services, table: Table, found: Review, user_id: int, number: int
) -> Message:
    faults = found.faults(table, user_id)
    number = max(1, min(number, len(faults)))
    summary = "\n".join(_summary(table, found, faults, user_id)) if number == 1 else ""
    if not faults:
        return Message(summary)
    fault, kit = faults[number - 1], services.kit(table)
    turns = {tr_c("page", "Previous"): number - 1, tr_c("page", "Next"): number + 1}
    buttons = [
        Button(
            label, Address.of(table.id, ReviewPage(to)), Tone.LEAD if to > number else Tone.PLAIN
        )
        for label, to in turns.items()
        if 1 <= to <= len(faults)
    ]
    place = tr("Page {page} of {pages}", page=number, pages=len(faults))
    return Message(
        summary,
        await services.reckoner.in_thread(partial(told, kit, fault)),
        [buttons] if buttons else [],
        [await services.renderer.on_request(picture(kit, fault))],
        footnote=" · ".join([_ground(fault), place]) if buttons else _ground(fault),
    )


def _summary(table: Table, found: Review, faults: list[Fault], user_id: int) -> list[str]:
    luck = _luck(table, found)
    if not found.weighed:
        return [f"## {tr('Review')}", tr("This game has no move that I can weigh."), *luck]
    lines = [f"## {tr('Review')}", " ".join([str(_VERDICTS[found.verdict]), *luck])]
    own = any(fault.table.seats[fault.seat].user_id == user_id for fault in faults)
    if not faults:
        lines.append(tr("I found no move that was clearly wrong."))
    elif not own and table.find_seat(user_id) in found.weighed_seats:
        lines.append(tr("I found no move of yours that was clearly wrong."))
    if found.cut_short or (not own and found.weighed < _NEARLY_ALL * found.chosen):
        count = tr_n(
            "I could weigh {weighed} of {count} choice.",
            "I could weigh {weighed} of {count} choices.",
            found.chosen,
            weighed=found.weighed,
        )
        lines.append(f"-# {count}")
    return lines


def _luck(table: Table, found: Review) -> list[str]:
    """A proof says more than a count of pips, which may even seem to go against it."""
    if found.luck is None or found.verdict is Verdict.ROLLED:
        return []
    winners = wording.bold_names(table, table.winners)
    if found.luck >= LUCKY:
        return [tr("The rolls favoured {players}.", players=winners)]
    if found.luck <= 1 - LUCKY:
        return [tr("The rolls went against {players}.", players=winners)]
    return [tr("The rolls were about even.")]


def picture(kit: Kit, fault: Fault) -> Drawing:
    desk = prompts.desk(fault.table, fault.seat, fault.table.view(fault.seat))
    close_up = kit.controls.picture(desk, [fault.action, fault.judgement.better])
    return close_up or partial(kit.artist.draw, desk.view, (), desk.given_names)


def told(kit: Kit, fault: Fault) -> str:
    """Say what was played and what was better, in the words of a hint for that player."""
    table, judgement = fault.table, fault.judgement
    desk = prompts.desk(table, fault.seat, table.view(fault.seat))
    better = kit.controls.explain(desk, judgement.better)
    flaw = str(judgement.flaw)
    if judgement.finding is Finding.THROWN:
        flaw = tr("It turned a won battle into one that the enemy could be sure to win.")
    lines = [
        f"### {fault.round.label} · {desk.names[fault.seat]}",
        tr("❌ Played: **{move}**", move=kit.controls.explain(desk, fault.action).move),
        flaw,
        tr("💡 Better: **{move}**", move=better.move),
        better.reason,
    ]
    return "\n".join(filter(None, lines))


def _ground(fault: Fault) -> str:
    if fault.judgement.finding is Finding.THROWN:
        return tr("Proven: the better move wins the battle, whatever the enemy does")
    return tr("The hard computer's opinion, from what this player could see")
