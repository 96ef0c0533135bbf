"""The public post after a turn."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from bot.chat.address import Address, Verb
from bot.chat.hub_routes import AgainstComputer
from bot.chat.kit import Kit
from bot.chat.messages import wording
from bot.chat.posts import missions, notices, prompts, questions, story
from bot.chat.widgets import CONTENT_LENGTH, Button, Message, Tone, clipped
from bot.table.changes import placings
from bot.table.deadlines import accounts
from bot.table.outbox import Report
from bot.table.table import Table
from render.language.words import tr, tr_c, tr_n
from render.lettering import can_draw, drawable_name
from render.picture import LONGEST_ALT_TEXT, Picture
from rules.core.text.phrases import phrase
from storage.tables.notices import NoticeKind
from storage.tables.records import Status

_LINES = 8
_FOR_PROMPTS = 600
"""Characters that are kept free for whatever prompt the post comes to have."""
FOLLOWERS_CALLED = 15
_NO_SHOWS = phrase("Make your first move in time, or you forfeit this game.")
_IN_WORDS = phrase("The command /map text:True gives any position in words.")


class NoPicture(Enum):
    ASIDE = ""
    FAILED = phrase("The picture failed, so here is the position in words.")
    NO_UPLOADS = phrase(
        "Discord has limited uploads on this server, so here is the position in words."
    )


def post_message(kit: Kit, report: Report, picture: Picture | NoPicture) -> Message:
    table, notice = report.then, report.post.notice
    if notice is not None and notice.news is NoticeKind.PROPOSED:
        return questions.question(report.now, report.post, notice)
    if notice is not None and report.post.is_aside:
        called = wording.people(report.now, report.post.called)
        return Message(notices.line(report.now, report.post, notice), notify=called)
    post, running = report.post, table.status is Status.RUNNING
    lines = story.narrated(kit.artist, report.turn, None)
    opening = story.opening(kit.artist, report.turn, None)
    opening += [] if running else [_verdict(report)]
    closing = _hand_over(report) if running else [*outcome_notes(table), *_proof(report)]
    opening += [] if running else missions.closing(table)
    also_called, calls = _further_calls(report)
    closing = [*calls, *closing]
    pictures = [] if isinstance(picture, NoPicture) else [picture]
    closing += _unlettered(table) if pictures else []
    if post.first_move == 0:
        opening += missions.opening(table) if running else []
        strangers = table.binding and table.record.terms.starts_itself
        closing += [str(_NO_SHOWS)] if strangers and accounts.time_limit(table.record) else []
        closing += [] if table.tutorial or table.mission else [f"-# {dice_proof(table)}"]
        pictures = [
            p._replace(alt_text=clipped(f"{_IN_WORDS} {p.alt_text}", LONGEST_ALT_TEXT))
            for p in pictures
        ]
    if tutorial := kit.controls.tutorials.get(table.tutorial or ""):
        if post.first_move == 0:
            opening += [prompts.taught(tutorial.welcome), ""]
        if table.status is Status.FINISHED:
            closing.append(prompts.taught(tutorial.farewell))

    prompt = prompts.prompt_under(closing, kit, report.now) if report.live else Message()
    room = CONTENT_LENGTH - _length(opening + closing) - (_FOR_PROMPTS if report.live else 0)
    told = wording.abridged(lines, room, _LINES)
    if not running:
        more = [prompts.report_button(report.now)] if set(lines) - set(told) else []
        prompt = Message(rows=[*missions.onward(table), [*afterwards(table), *more]])
    if isinstance(picture, NoPicture):
        position = [
            str(picture.value),
            *kit.artist.describe(table.view(None), wording.names(table)),
        ]
        told += wording.within(position, room - _length(told))
    if told and told[-1].startswith("- "):
        # What follows a list at once would be set as part of its last item.
        told[-1] += "\n"
    concerned = [*report.now.awaited, *(notice.seats if notice else ())]
    called = [seat for seat in post.called if seat in concerned or not table.awaited]
    return replace(
        prompt,
        content="\n".join([*opening, *told, *closing]),
        pictures=pictures,
        notify=[*wording.people(table, called), *also_called],
    )


def _unlettered(table: Table) -> list[str]:
    """Say who those players are whose names the picture cannot show."""
    sentences = [
        tr("{label} in the picture is {player}.", label=drawable_name(name, n), player=who)
        for n, (name, who) in enumerate(zip(table.names, wording.names(table), strict=True))
        if not can_draw(name)
    ]
    return [f"-# {' '.join(sentences)}"] if sentences else []


def _further_calls(report: Report) -> tuple[list[int], list[str]]:
    """A game that starts by itself calls all its players, and its end those who follow it."""
    table = report.then
    if followers := list(report.followers[:FOLLOWERS_CALLED]):
        return followers, ["-# " + tr("Followed by {people}.", people=wording.pings(followers))]
    if report.post.first_move or table.tutorial or not table.record.terms.starts_itself:
        return [], []
    waiting = [n for n, seat in enumerate(table.seats) if seat.user_id and n not in table.awaited]
    line = tr_n(
        "{players}, your game is here. I will call you when you are up.",
        "{players}, your game is here. I will call you when you are up.",
        len(waiting),
        players=wording.mentions(table, waiting),
    )
    return wording.people(table, waiting), [line] if waiting else []


def _length(lines: Sequence[str]) -> int:
    return sum(len(line) + 1 for line in lines)


def bare_message(report: Report) -> Message:
    """Stand in for a post that Discord refuses, with no picture and none of the players' words."""
    table = report.then
    mentions = wording.mentions(table, report.post.called)
    text = tr("**Game over**. Discord refused the usual post.")
    if table.status is Status.RUNNING:
        text = tr("The game has moved on. Discord refused the usual post.")
    buttons = [
        Button(tr("Take turn"), Address(table.id, Verb.TURN), Tone.LEAD),
        Button(tr("Status"), Address(table.id, Verb.STATUS)),
    ]
    return Message(
        f"{text} {mentions}", rows=[buttons], notify=wording.people(table, report.post.called)
    )


def afterwards(table: Table) -> list[Button[Address]]:
    if table.tutorial:
        full = AgainstComputer(table.tutorial, table.settings["level"])
        return [
            Button(tr("Review"), Address(table.id, Verb.REVIEW)),
            Button(tr("Play a full game"), full.address),
            Button(tr("Another tutorial"), Address(table.id, Verb.TUTORIAL)),
        ]
    verbs = {
        tr("Recap"): Verb.RECAP,
        tr("Rematch"): Verb.REMATCH,
        tr_c("a button", "Export"): Verb.EXPORT,
        tr("Review"): Verb.REVIEW,
    }
    if table.mission:
        del verbs[tr("Rematch")]
    return [Button(label, Address(table.id, verb)) for label, verb in verbs.items()]


def result(table: Table) -> str:
    if table.status is Status.ABANDONED:
        return _abandonment(table)
    if table.status is Status.ADJUDICATED:
        return _adjudication(table)
    if table.status is Status.DRAWN:
        return tr("**Game over**: a draw, by agreement.")
    winners, awarded = table.winners, table.status is Status.AWARDED
    if not winners and awarded:
        return tr("**Game over**: a moderator awards a draw.")
    if not winners:
        return tr("**Game over**: a draw.")
    who = wording.bold_names(table, winners)
    if awarded:
        return tr("**Game over**: a moderator awards it to {players}.", players=who)
    return tr_n(
        "**Game over**: {players} wins.", "**Game over**: {players} win.", len(winners), players=who
    )


def _abandonment(table: Table) -> str:
    if table.started and table.binding and all(table.seats[n].forfeited for n in table.in_play):
        return tr("**Game over**: everybody forfeits.")
    if table.started and table.in_league:
        return tr("**Game over**: abandoned, which a league scores as drawn.")
    if questions.is_rated_if_abandoned(table):
        return tr("**Game over**: abandoned. Those who were out have lost.")
    return tr("**Game over**: abandoned, with no result.")


def _adjudication(table: Table) -> str:
    if not table.winners:
        return tr("**Game over**: the round's time is up, and the league rules it a draw.")
    return tr(
        "**Game over**: the round's time is up, and the league rules for {players}.",
        players=wording.bold_names(table, table.winners),
    )


def outcome_notes(table: Table) -> list[str]:
    """Give the places, where the result does not, and say for whom it counts otherwise."""
    if table.status is Status.ABANDONED:
        return []
    places, notes = placings.places(table), []
    if len(set(places)) > 2:
        ranked = sorted(zip(places, wording.names(table), strict=True), key=lambda pair: pair[0])
        in_order = ", ".join(f"{place}. {name}" for place, name in ranked)
        notes.append(tr("Places: {players}.", players=in_order))
    if any(seat.called_off for seat in table.seats):
        note = tr("It was called off before anything had happened, so it is not rated.")
        if sum(seat.is_rated for seat in table.seats) > 1:
            early = wording.bold_names(
                table, (n for n, s in enumerate(table.seats) if s.called_off)
            )
            note = tr("It is not rated for {players}, who left at the very start.", players=early)
        notes.append(f"-# {note}")
    if left := [n for n, seat in enumerate(table.seats) if seat.forfeited and seat.earlier]:
        leavers = wording.bold_names(table.as_at(0), left)
        notes.append(
            "-# " + tr("It counts as a loss for {players}, who forfeited.", players=leavers)
        )
    return notes


def dice_proof(table: Table) -> str:
    if table.revealed_seed and (table.tutorial or table.mission):
        return tr("Every roll came from the seed `{seed}`.", seed=table.revealed_seed)
    if seed := table.revealed_seed:
        return tr(
            "Every roll came from the seed `{seed}`, whose SHA-256 is in the first post.", seed=seed
        )
    return tr(
        "The dice are fixed by a seed, shown at the end. Its SHA-256: `{digest}`",
        digest=table.commitment,
    )


def _hand_over(report: Report) -> list[str]:
    users = wording.people(report.then, report.then.awaited)
    return [prompts.call(report.then)] if users and (report.live or report.post.called) else []


def _verdict(report: Report) -> str:
    return f"{result(report.then)} {wording.mentions(report.then, report.post.called)}".strip()


def _proof(report: Report) -> list[str]:
    proof = f"-# {dice_proof(report.then)}"
    if report.fingerprint:
        proof += " " + tr("The record's fingerprint: `{digest}`", digest=report.fingerprint)
    return [] if report.then.tutorial or report.then.mission else [proof]
