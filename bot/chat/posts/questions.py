"""A proposal's post. It asks whoever has yet to answer, and says so once it is closed."""

from bot.chat.address import Address, OnProposal, TurnBefore, Verb
from bot.chat.messages import wording
from bot.chat.posts.notices import seated_at
from bot.chat.widgets import Button, Message, Tone
from bot.table.changes import clocks, proposals
from bot.table.deadlines import pace
from bot.table.table import Table
from render.language.numbers import duration
from render.language.words import tr, tr_c, tr_n
from rules.core.text.phrases import phrase
from storage.tables.changes import Post
from storage.tables.notices import Notice
from storage.tables.proposals import Motion, Proposal

_NEW_PLAYER = phrase("The proposal that a seat change hands is no longer open.")
_CLOSED = {
    Motion.ABANDON: phrase("The proposal to abandon this game is no longer open."),
    Motion.DRAW: phrase("The offer of a draw is no longer open."),
    Motion.REWIND: phrase("The proposal to take the game back is no longer open."),
    Motion.DEADLINE: phrase("The proposal of a new time for each turn is no longer open."),
    Motion.TIME_OFF: phrase("The request for more days off is no longer open."),
    Motion.REPLACE: _NEW_PLAYER,
    Motion.HAND_OVER: _NEW_PLAYER,
    None: phrase("This proposal is no longer open."),
}


def question(table: Table, post: Post, notice: Notice) -> Message:
    """Return the post as it should read now. Whoever it has called still finds the mention."""
    proposal = next((p for p in table.record.proposals if p.id == notice.proposal), None)
    if proposal is None:
        called = wording.mentions(seated_at(table, post, notice), post.called)
        return Message(f"-# {_CLOSED[notice.motion]} {called}".strip())
    asked = proposals.awaited_users(table, proposal)
    concerned = wording.people(table, [proposal.seat] if proposal.motion is Motion.REPLACE else [])
    sentences = [
        proposed(table, proposal),
        tr_n(
            "{players}: do you agree?",
            "{players}: do you agree?",
            len(asked),
            players=wording.pings(asked),
        ),
    ]
    if concerned:
        holder = wording.pings(concerned)
        sentences.append(tr("{player}: **Decline**, or make a move, to keep it.", player=holder))
    unhushed = [user for user in asked if not (proposal.hushed and user == proposal.heir)]
    return Message(
        " ".join(sentences), rows=[answers(table, proposal)], notify=[*unhushed, *concerned]
    )


def is_rated_if_abandoned(table: Table) -> bool:
    return any(seat.is_rated and (seat.forfeited or seat.out_at) for seat in table.seats)


def proposed(table: Table, proposal: Proposal) -> str:
    """Say what is proposed, in the name of those who are for it now."""
    who, count = wording.bold_names(table, proposal.ayes), len(proposal.ayes)
    match proposal.motion:
        case Motion.ABANDON if table.in_league:
            return tr_n(
                "{players} proposes to abandon this game, which the league scores as drawn.",
                "{players} propose to abandon this game, which the league scores as drawn.",
                count,
                players=who,
            )
        case Motion.ABANDON if is_rated_if_abandoned(table):
            return tr_n(
                "{players} proposes to abandon this game. Those who are out have still lost.",
                "{players} propose to abandon this game. Those who are out have still lost.",
                count,
                players=who,
            )
        case Motion.TIME_OFF:
            return tr(
                "{player} asks for {time} more off.",
                player=wording.bold_names(table, [proposal.seat]),
                time=duration(clocks.GRANT),
            )
        case Motion.ABANDON:
            return tr_n(
                "{players} proposes to abandon this game, with no result.",
                "{players} propose to abandon this game, with no result.",
                count,
                players=who,
            )
        case Motion.DRAW:
            return tr_n(
                "{players} proposes a draw.", "{players} propose a draw.", count, players=who
            )
        case Motion.REWIND:
            return tr_n(
                "{players} proposes to take the game back to an earlier position.",
                "{players} propose to take the game back to an earlier position.",
                count,
                players=who,
            )
        case Motion.DEADLINE:
            return tr_n(
                "{players} proposes a new time: {pace}.",
                "{players} propose a new time: {pace}.",
                count,
                players=who,
                pace=pace.label(proposal.time),
            )
    holder = wording.bold_names(table, [proposal.seat])
    if proposal.heir is None:
        return tr_n(
            "{players} proposes that the computer takes the seat of {holder}.",
            "{players} propose that the computer takes the seat of {holder}.",
            count,
            players=who,
            holder=holder,
        )
    heir = wording.pings([proposal.heir])
    if not count:
        return tr(
            "A moderator proposes that {heir} takes the seat of {holder}.", heir=heir, holder=holder
        )
    return tr_n(
        "{players} proposes that {heir} takes the seat of {holder}.",
        "{players} propose that {heir} takes the seat of {holder}.",
        count,
        players=who,
        heir=heir,
        holder=holder,
    )


def answers(table: Table, proposal: Proposal) -> list[Button[Address]]:
    steps = OnProposal(proposal.id).path
    agree = Button(tr("Agree"), Address(table.id, Verb.AGREE, steps), Tone.COMMIT)
    if proposal.motion is Motion.ABANDON:
        agree = Button(tr_c("a game", "Abandon"), Address(table.id, Verb.ABANDON), Tone.DANGER)
    buttons = [agree, Button(tr_c("a proposal", "Decline"), Address(table.id, Verb.DECLINE, steps))]
    if proposal.motion is Motion.REWIND:
        buttons.append(Button(tr("Show me"), Address.of(table.id, TurnBefore(proposal.move))))
    return buttons
