"""Routing a click to whatever its address names."""

from collections.abc import Awaitable, Callable, Sequence

from bot.chat.address import Address, Verb
from bot.chat.club import clicks as club_clicks
from bot.chat.door import clicks as door_clicks
from bot.chat.features import help as help_pages
from bot.chat.features import puzzle, reference
from bot.chat.features.account import privacy
from bot.chat.features.lobby import admission, lobby, missions, tutorial
from bot.chat.features.past import fairness, history, recap, review, sharing
from bot.chat.features.play import (
    clocks,
    following,
    hints,
    leaving,
    overview,
    rulings,
    turns,
    undo,
    votes,
)
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.table.table import Table
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase

Handler = Callable[[Services, Reply, Table, Path], Awaitable[None]]

HANDLERS: dict[Verb, Handler] = {
    Verb.JOIN: lobby.join,
    Verb.ADD_COMPUTER: lobby.add_computer,
    Verb.REMOVE_COMPUTER: lobby.remove_computer,
    Verb.OPTION: lobby.set_option,
    Verb.START: lobby.start,
    Verb.TURN: turns.open_panel,
    Verb.MOVE: turns.click,
    Verb.REPORT: history.report,
    Verb.STATUS: overview.status,
    Verb.MAP: overview.map_picture,
    Verb.MAP_TEXT: overview.map_text,
    Verb.LEGEND: overview.legend,
    Verb.LEAVE: leaving.leave,
    Verb.RESIGN: leaving.resign,
    Verb.ABANDON: leaving.abandon,
    Verb.HINT: hints.hint,
    Verb.UNDO: undo.take_back,
    Verb.REWIND: undo.rewind,
    Verb.DRAW: votes.draw,
    Verb.HAND_OVER: votes.hand_over,
    Verb.REPLACE: votes.replace,
    Verb.AGREE: votes.agree,
    Verb.DECLINE: votes.decline,
    Verb.PAUSE: clocks.pause,
    Verb.RESUME: clocks.resume,
    Verb.GIVE_TIME: clocks.give_time,
    Verb.START_CLOCK: clocks.start_clock,
    Verb.TIME_OFF: votes.time_off,
    Verb.HISTORY: history.page,
    Verb.LUCK: fairness.luck,
    Verb.RECAP: recap.recap,
    Verb.REVIEW: review.review,
    Verb.SHARE: sharing.share,
    Verb.EXPORT: fairness.export,
    Verb.REMATCH: lobby.rematch,
    Verb.ENTER: lobby.enter,
    Verb.SEATS: admission.seats,
    Verb.FOLLOW: following.follow,
    Verb.UNFOLLOW: following.unfollow,
    Verb.DEADLINE: votes.deadline,
    Verb.AWARD: rulings.award,
    Verb.STRIKE: rulings.strike,
}
_FROM_ANYWHERE = (Verb.ENTER, Verb.FOLLOW)
"""On its server, for those who may see the table's channel."""
_WITHOUT_A_TABLE: dict[Verb, Callable[[Services, Reply, Path], Awaitable[None]]] = {
    Verb.TUTORIAL: tutorial.begin,
    Verb.MISSIONS: missions.route,
    Verb.PUZZLE: puzzle.click,
    Verb.FORGET: privacy.forget,
    Verb.CLUB: club_clicks.route,
    Verb.HUB: door_clicks.route,
    Verb.HELP: help_pages.turn_to,
}


async def route(services: Services, reply: Reply, custom_id: str, picked: Sequence[str]) -> None:
    unknown = Refusal(
        ChatReason.UNKNOWN_BUTTON, phrase("That button belongs to a game that I no longer have.")
    )
    if (address := Address.read(custom_id)) is None:
        raise unknown
    steps = address.then(*picked).steps
    if address.verb is Verb.RULES:
        # A rules page turns in place. A Rules button elsewhere leaves its panel standing.
        answer = reply.show if picked else reply.tell
        await answer(await reference.clicked_page(services, address.table, steps))
        return
    if address.verb is Verb.CANCEL:
        await reply.show(Message(tr("Nothing has changed.")))
        return
    if address.verb is Verb.DISCARD:
        await leaving.discard(services, reply, address.table, steps)
        return
    if address.verb in _WITHOUT_A_TABLE:
        await _WITHOUT_A_TABLE[address.verb](services, reply, steps)
        return
    try:
        table = await services.tables.by_id(address.table)
    except Refusal:
        raise unknown from None
    if not await _is_within_reach(services, reply, table, address.verb):
        raise unknown
    await HANDLERS[address.verb](services, reply, table, steps)


async def _is_within_reach(services: Services, reply: Reply, table: Table, verb: Verb) -> bool:
    if table.record.channel_id == reply.channel_id or verb is Verb.UNFOLLOW:
        return True
    if table.record.parent_id == reply.channel_id and not reply.in_public and table.started:
        # A private panel works in the channel where the game's thread lies.
        return True
    if verb not in _FROM_ANYWHERE:
        return False
    if table.record.parent_id == reply.parent_id:
        return True
    await reply.hold()
    return await services.directory.shows(table.record, reply.member)
