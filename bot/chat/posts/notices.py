"""What the table itself has to say in the channel."""

from bot.chat.address import Address, OnProposal, TurnBefore, Verb
from bot.chat.messages import wording
from bot.chat.widgets import Button, Message, Tone
from bot.table.changes import proposals
from bot.table.changes.presence import MISSES
from bot.table.deadlines import pace
from bot.table.options import labels
from bot.table.table import Table
from storage.tables.changes import Post
from storage.tables.notices import Notice, NoticeKind
from storage.tables.proposals import Motion, Proposal

NEW_DICE = "Dice that were rolled before then stay as they are, and all later rolls are new."
_TEXTS = {
    NoticeKind.REMINDER: "⏰ A reminder.",
    NoticeKind.MISSED: "⏰ Time is up for {mentions}, so the computer made that turn.",
    NoticeKind.HELD: (
        "The computer now plays for {mentions}. `/turn` takes the seat back at any time."
    ),
    NoticeKind.DORMANT: (
        f"💤 After {MISSES} missed deadlines nobody is left at this table, so I will say no more. "
        "{called}: `/turn` wakes the game."
    ),
    NoticeKind.ASLEEP: (
        "💤 Everybody who is left is away, so the game sleeps until one of them is back, or uses "
        "`/turn`. {called}"
    ),
    NoticeKind.DESERTED: (
        "No person is left in this game, so the computers play it out. Nobody need wait for that: "
        "`/game new` or `/game rematch` ends it at once."
    ),
    NoticeKind.BACK: "{names} is back. {called}",
    NoticeKind.PAUSED: "⏸ {names} stops the clocks until `/game resume`. You can still move.",
    NoticeKind.RESUMED: "▶ {names} has restarted the clocks. {called}",
    NoticeKind.DECLINED: "{names} declines, so that proposal is closed.",
    NoticeKind.TURNED_DOWN: "The offer of {names}'s seat is turned down.",
    NoticeKind.UNDONE: "↩ {names} takes the last move back.",
    NoticeKind.REWOUND: f"↩ As agreed, the game goes back to this position. {NEW_DICE}",
    NoticeKind.OVERRULED: f"↩ A moderator takes the game back to here. It is not rated. {NEW_DICE}",
    NoticeKind.REPLACED: "{names} takes over seat {seat}.",
    NoticeKind.TIMED: "⏰ As agreed, the time is now: {settings}. {called}",
    NoticeKind.TIMED_BY_ORDER: "⏰ A moderator sets the time: {settings}. {called}",
    NoticeKind.FORFEITED: "⏰ Time is up for {mentions}, and by the league's rules that forfeits.",
    NoticeKind.WITHDREW: "Leaving the league forfeits this game for {names}.",
    NoticeKind.TIME_OFF_SPENT: "▶ {names}'s days off are used up, so the clocks run. {called}",
    NoticeKind.OPTION_ORDERED: "A moderator has changed this lobby's options: {settings}.",
    NoticeKind.LOBBY_ORDERED: "A moderator has changed who may play in this lobby.",
    NoticeKind.STRUCK: "A moderator has struck this game from the ratings.",
    NoticeKind.CUT_OFF: "⏰ I could not reach this game for a while, so its clocks start afresh.",
}


def line(table: Table, post: Post, notice: Notice) -> str:
    """It names those who had the seats when it happened."""
    after_the_moves = notice.news is NoticeKind.REPLACED or post.first_move == post.end_move
    table = table.as_at(post.end_move if after_the_moves else post.end_move - 1)
    names = wording.bold_names(table, notice.seats) if notice.seats else "A moderator"
    return (
        _TEXTS[notice.news]
        .format(
            names=names,
            mentions=wording.mentions(table, notice.seats) or names,
            called=wording.mentions(table, post.called),
            seat=notice.seats[0] + 1 if notice.seats else "",
            settings=", ".join(labels(table.game, notice.settings)),
        )
        .strip()
    )


def aside(table: Table, post: Post, notice: Notice) -> Message:
    if notice.news is not NoticeKind.PROPOSED:
        return Message(line(table, post, notice), notify=wording.people(table, post.called))
    who = wording.bold_names(table, notice.seats) if notice.seats else "A moderator"
    proposal = next((p for p in table.record.proposals if p.id == notice.proposal), None)
    if proposal is None:
        return Message(f"{who} made a proposal that is no longer open.")
    asked = awaited_users(table, proposal)
    mentions = ", ".join(f"<@{user}>" for user in asked)
    text = f"{who} proposes {subject(table, proposal)}. {mentions}: do you agree?"
    concerned = wording.people(table, [proposal.seat] if proposal.motion is Motion.REPLACE else [])
    text += "".join(f" <@{user}>: **Decline**, or make a move, to keep it." for user in concerned)
    return Message(text, rows=[answers(table, proposal)], notify=[*asked, *concerned])


def awaited_users(table: Table, proposal: Proposal) -> list[int]:
    heir = [proposal.heir] if proposal.heir is not None and proposal.heir_name is None else []
    return [*wording.people(table, proposals.holdouts(table, proposal)), *heir]


def subject(table: Table, proposal: Proposal) -> str:
    match proposal.motion:
        case Motion.ABANDON:
            how = "which the league scores as drawn" if table.in_league else "with no result"
            return f"to abandon this game, {how}"
        case Motion.DRAW:
            return "a draw"
        case Motion.REWIND:
            return "to take the game back to an earlier position"
        case Motion.DEADLINE:
            return f"{pace.label(proposal.time)} from now on"
    heir = "the computer" if proposal.heir is None else f"<@{proposal.heir}>"
    return f"that {heir} takes the seat of {wording.bold_names(table, [proposal.seat])}"


def answers(table: Table, proposal: Proposal) -> list[Button[Address]]:
    steps = OnProposal(proposal.id).path
    agree = Button("Agree", Address(table.id, Verb.AGREE, steps), Tone.COMMIT)
    if proposal.motion is Motion.ABANDON:
        agree = Button("Abandon", Address(table.id, Verb.ABANDON), Tone.DANGER)
    buttons = [agree, Button("Decline", Address(table.id, Verb.DECLINE, steps))]
    if proposal.motion is Motion.REWIND:
        position = Address.of(table.id, TurnBefore(proposal.move))
        buttons.append(Button("Show me", position))
    return buttons
