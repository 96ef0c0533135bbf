"""`/privacy`, and being forgotten.

Deleting a person's data is an errand, so a crash cannot leave it half done.
"""

import discord
from discord import app_commands

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.controls import Command
from bot.chat.features.account.publishing import publish
from bot.chat.features.help import about_the_host
from bot.chat.messages.confirming import is_sure, question
from bot.chat.messages.errors import answering
from bot.chat.messages.reply import Reply
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.club.queue import KEPT, PATIENCE
from bot.table.service import Changed
from bot.table.sweeper import GRACE
from render.language.words import tr, tr_n
from rules.core.text.phrases import marked, phrase
from storage.daily_backups import days_kept
from storage.errands import Errand

_WHAT_STAYS = phrase(
    "If somebody has blocked you, or a moderator has barred you, that keeps your id until it is "
    "lifted."
)
"""Everybody is told this, so that it betrays no block."""


def privacy_command(services: Services) -> Command:
    @app_commands.command(
        description=marked("What this bot stores about you, and how to delete it")
    )
    async def privacy(interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await show(services, reply)

    return privacy


async def show(services: Services, reply: Reply) -> None:
    await reply.hold()
    text = await _statement(services, reply.person.id)
    button = Button(tr("Delete my data"), Address(NO_TABLE, Verb.FORGET), Tone.DANGER)
    await reply.tell(Message(prompt=text, rows=[[button]]))


async def _statement(services: Services, user_id: int) -> str:
    tables = await services.people.count_tables(user_id)
    leagues = len(await services.leagues.entered_by(user_id))
    stored = [
        tr(
            "Your Discord id and display name, in each game that you have sat in: {games} now.",
            games=tables,
        ),
        tr("Those games' moves, with the ids of their servers and channels."),
        tr("Your rating on each server, with your place in each rated game."),
        tr("Whether you finished each rated, queued or league game."),
        tr("Your stars in missions, and your record against the computer."),
        tr("Whom you have blocked. Your id, if somebody blocks you or a moderator bars you."),
        tr(
            "Your id and name in each league that you have entered, with your results: {leagues} "
            "now.",
            leagues=leagues,
        ),
        tr_n(
            "Your entries in a server's queue, with their channels, for up to {count} day.",
            "Your entries in a server's queue, with their channels, for up to {count} days.",
            (PATIENCE + KEPT).days,
        ),
        tr(
            "The games that you follow, and the lobbies to which you are invited or from which "
            "you were removed."
        ),
        tr("Your moves and streak in puzzles, and for a day the server on which you solved one."),
        tr(
            "Your language, your time zone, your quiet hours and the end of your `/away`, if you "
            "have set them."
        ),
    ]
    paragraphs = [
        "\n- ".join([f"## {tr('What I store about you')}", *stored]),
        _who_keeps_it(services),
        tr(
            "Deleting your data keeps the games for the other players, without your name, and "
            "your results still count for them. You lose any rated, queued or league game that "
            "you are playing, and in others the computer takes your seat. Posts that are already "
            "in a channel stay there. Games in your direct messages are deleted whole."
        ),
        str(_WHAT_STAYS),
        about_the_host(services.policy),
    ]
    return "\n\n".join(paragraphs)


def _who_keeps_it(services: Services) -> str:
    readers = tr("I read no messages. Whoever hosts me can read all of this.")
    grace = tr_n(
        "A server's games, leagues and ratings are deleted {count} day after I am removed from it.",
        "A server's games, leagues and ratings are deleted {count} days after I am removed from "
        "it.",
        GRACE.days,
    )
    kept = days_kept(services.policy.backup_days)
    backups = tr_n("I keep a backup for {count} day.", "I keep a backup for {count} days.", kept)
    return f"{readers} {grace} {backups}"


async def forget(services: Services, reply: Reply, steps: Path) -> None:
    if not is_sure(steps):
        text = tr("Delete your data, on every server? Your seats, leagues and ratings all go.")
        await reply.show(question(NO_TABLE, Verb.FORGET, text, tr("Yes, delete it")))
        return
    await reply.hold()
    await services.people.begin_forgetting(reply.person.id)
    changes = await _erase(services, reply.person.id)
    text = tr("Your data is deleted.")
    if services.people.traces_linger:
        text = tr(
            "You have left all your games, and your ratings are gone. Something is still reading "
            "my files, most likely a backup, so your name stays in them until a minute after that "
            "ends."
        )
    text += " " + tr_n(
        "My backups that have it expire within {count} day.",
        "My backups that have it expire within {count} days.",
        days_kept(services.policy.backup_days),
    )
    text += f" {_WHAT_STAYS}"
    # A post that was worded before may name them, and must not come after the answer.
    await services.errands.outwait()
    await services.outbox.outwait()
    try:
        await reply.show(Message(text))
    finally:
        await publish(services, changes)


async def resume(services: Services, errand: Errand) -> None:
    """Finish a deletion that a crash or a fault has cut short."""
    await publish(services, await _erase(services, errand.subject))


async def _erase(services: Services, user_id: int) -> list[Changed]:
    async with services.leagues.forgetting(user_id):
        changes = await services.people.forget_at_tables(user_id)
    await services.people.finish_forgetting(user_id)
    return changes
