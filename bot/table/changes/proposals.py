"""What takes consent: an end, a deadline, more time off, going back, and a new player."""

from contextlib import suppress

from msgspec.structs import replace

from bot.table.changes import clocks, endings, pestering, recording, succession, undo
from bot.table.changes.placings import unrated
from bot.table.changes.undo import Past
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Person, Table
from rules.core.game import Seat
from rules.core.refusal import Refusal
from storage.damage import Damaged
from storage.tables.changes import Change
from storage.tables.notices import Notice, NoticeKind
from storage.tables.proposals import Motion, Proposal
from storage.tables.records import Status

OVERRULED = (Motion.ABANDON, Motion.REWIND, Motion.REPLACE, Motion.DEADLINE)
"""What a moderator can carry without a vote."""
_OF_A_SEAT = (Motion.REPLACE, Motion.HAND_OVER)


def voters(table: Table, proposal: Proposal) -> list[Seat]:
    """A vanished player holds up nothing but going back. One who is away keeps their vote."""
    if proposal.motion is Motion.HAND_OVER:
        return [proposal.seat]
    if proposal.motion is Motion.REWIND:
        return [seat for seat in table.in_play if table.seats[seat].user_id is not None]
    replaced = proposal.seat if proposal.motion is Motion.REPLACE else None
    people = (n for n in table.in_play if table.seats[n].user_id is not None and n != replaced)
    if proposal.motion is Motion.DEADLINE:
        people = (n for n in people if not succession.has_vanished(table, n))
    return [n for n in people if not table.seats[n].held or table.seats[n].account.away_until]


def holdouts(table: Table, proposal: Proposal) -> list[Seat]:
    """Return whose votes are still wanted. A majority replaces a player; the rest takes all."""
    everybody = voters(table, proposal)
    missing = [seat for seat in everybody if seat not in proposal.ayes]
    carried = proposal.motion is Motion.REPLACE and 2 * len(missing) < len(everybody)
    return [] if proposal.ordered or carried else missing


def awaited_users(table: Table, proposal: Proposal) -> list[int]:
    """Return the ids of all who have yet to answer: voters, and an heir who has not accepted."""
    users = [table.seats[seat].user_id for seat in holdouts(table, proposal)]
    users += [proposal.heir] if proposal.heir_name is None else []
    return [user for user in users if user is not None]


def still_open(table: Table) -> tuple[Proposal, ...]:
    """Return the proposals that have somebody left to ask, and could be carried if they agreed.

    While the computer thinks, nobody's clock runs, so that cannot be told.
    """

    def stands(proposal: Proposal) -> bool:
        try:
            if proposal.motion in _OF_A_SEAT:
                succession.check(table, proposal)
            return bool(awaited_users(table, proposal))
        except Refusal:
            return False

    with suppress(Damaged):
        if table.record.thinking is None:
            return tuple(filter(stands, table.record.proposals))
    return table.record.proposals


def find(table: Table, proposal_id: int) -> Proposal:
    table.check_running()
    for proposal in table.record.proposals:
        if proposal.id == proposal_id:
            return proposal
    raise TableRefusal(TableReason.PROPOSAL_CLOSED)


def _seconded(table: Table, person: Person, wanted: Proposal) -> Proposal:
    """Return a proposal with this person's vote, and the votes of an open one just like it."""
    table.check_running()
    if wanted.id:
        find(table, wanted.id)
    same = (p for p in table.record.proposals if _subject(p) == _subject(wanted))
    proposal = next(same, replace(wanted, id=table.record.revision))
    if person.id == proposal.heir:
        proposal = replace(proposal, heir_name=person.name)
    if person.moderator and proposal.motion in OVERRULED:
        seated = [seat for seat in [table.find_seat(person.id)] if seat is not None]
        return replace(proposal, ordered=True, ayes=tuple(sorted({*proposal.ayes, *seated})))
    if person.id == proposal.heir and proposal.id != table.record.revision:
        return proposal
    seat = table.seat_in_play(person.id)
    if proposal.motion in _OF_A_SEAT and seat not in voters(table, proposal):
        raise TableRefusal(TableReason.NO_VOTE)
    if proposal.ordered:
        # An order needs no votes, so its only aye is that of a moderator who plays.
        return proposal
    return replace(proposal, ayes=tuple(sorted({*proposal.ayes, seat})))


def _subject(proposal: Proposal) -> tuple[object, ...]:
    return proposal.motion, proposal.move, proposal.seat, proposal.heir, proposal.time


def checked(table: Table, person: Person, wanted: Proposal, past: Past | None = None) -> Proposal:
    """Return a proposal with this person's vote, or raise any `Refusal` that `propose` would."""
    proposal = _seconded(table, person, wanted)
    _check_league(table, proposal)
    if proposal.motion is Motion.DEADLINE or proposal.heir is not None:
        table.check_on_a_server()
    if proposal.motion is Motion.DEADLINE and proposal.time == table.settings["time"]:
        raise TableRefusal(TableReason.SAME_DEADLINE)
    if proposal.motion in _OF_A_SEAT:
        succession.check(table, proposal)
    if past is not None:
        undo.check_current(table, past)
    return proposal


def propose(table: Table, person: Person, wanted: Proposal, past: Past | None = None) -> Change:
    """Make a proposal or agree to it, and carry it out if that was the last consent needed."""
    if table.status is Status.LOBBY and wanted.motion is Motion.ABANDON:
        check_may_close_lobby(table, person)
        return endings.end(table, Status.ABANDONED)
    proposal = checked(table, person, wanted, past)
    rivals = (
        p for p in table.record.proposals if (p.motion, p.seat) == (wanted.motion, wanted.seat)
    )
    others = tuple(set(table.record.proposals) - set(rivals))
    if not awaited_users(table, proposal):
        return _carry(table.amended(proposals=others), proposal, person, past)
    is_new = proposal.id == table.record.revision
    table = table.amended(proposals=tuple(sorted((*others, proposal), key=lambda p: p.id)))
    if not is_new:
        return Change(table.record)
    if not proposal.ordered:
        table = pestering.counted(table, table.seat_of(person.id))
    notice = Notice(NoticeKind.PROPOSED, proposal=proposal.id, motion=proposal.motion)
    return recording.aside(table, notice, holdouts(table, proposal))


def _check_league(table: Table, proposal: Proposal) -> None:
    if not table.in_league or proposal.ordered:
        return
    if proposal.motion in _OF_A_SEAT:
        raise TableRefusal(TableReason.LEAGUE_KEEPS_SEATS)
    if proposal.motion is Motion.DEADLINE:
        raise TableRefusal(TableReason.LEAGUE_SETS_PACE)
    if proposal.motion is Motion.REWIND:
        undo.check_allowed(table)


def decline(table: Table, person: Person, proposal_id: int) -> Change:
    """Anybody with a vote can end a proposal, and so can a player who would be replaced."""
    proposal, seat = find(table, proposal_id), table.find_seat(person.id)
    concerned = voters(table, proposal)
    if proposal.motion is Motion.REPLACE:
        concerned.append(proposal.seat)
    if not (seat in concerned or person.id == proposal.heir or person.moderator):
        raise TableRefusal(TableReason.NO_VOTE)
    table = table.amended(proposals=tuple(p for p in table.record.proposals if p != proposal))
    if person.id == proposal.heir:
        return recording.aside(table, Notice(NoticeKind.TURNED_DOWN, (proposal.seat,)))
    return recording.aside(table, Notice(NoticeKind.DECLINED, () if seat is None else (seat,)))


def check_may_close_lobby(table: Table, person: Person) -> None:
    if not (person.moderator or table.is_creator(person.id)):
        raise TableRefusal(TableReason.CREATOR_CLOSES_LOBBY)


def _carry(table: Table, proposal: Proposal, person: Person, past: Past | None) -> Change:
    unanimous = bool(proposal.ayes) and not holdouts(table, replace(proposal, ordered=False))
    if proposal.motion is Motion.REWIND:
        assert past is not None
        return undo.rewind(table, past, unanimous=unanimous)
    if proposal.motion is Motion.DEADLINE:
        news = NoticeKind.TIMED if unanimous else NoticeKind.TIMED_BY_ORDER
        return clocks.set_pace(table, proposal.time, news)
    if proposal.motion is Motion.TIME_OFF:
        return clocks.grant_time_off(table, proposal.seat)
    if proposal.motion in _OF_A_SEAT:
        if proposal.ordered and (proposal.ayes or person.id in table.record.player_ids):
            # A moderator gains no rating by unseating an opponent.
            table = unrated(table)
        return succession.seat_heir(table, proposal)
    status = Status.DRAWN if proposal.motion is Motion.DRAW else Status.ABANDONED
    return endings.end(table, status, table.find_seat(person.id))
