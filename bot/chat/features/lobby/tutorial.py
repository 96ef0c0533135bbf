"""`/tutorial`: a short first game against the easy computer, whose panels explain themselves."""

import discord
from discord import app_commands

from bot.chat.address import NO_TABLE, Address, TutorialInThread, TutorialOf, Verb
from bot.chat.catalogue import Entry, catalogue
from bot.chat.controls import Command
from bot.chat.features.lobby import opening
from bot.chat.kit import Kits
from bot.chat.messages.arguments import choices_of
from bot.chat.messages.errors import answering
from bot.chat.messages.reply import Reply
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone, in_rows
from bot.table.names import computer_tag
from render.language.words import tr
from rules.core.options import TUTORIAL
from rules.core.text.phrases import marked
from storage.tables.seats import SeatRecord, Terms

_LEVEL = "easy"


def _taught(kits: Kits) -> dict[str, Entry]:
    return {id_: e for id_, e in catalogue(kits).items() if id_ in e.kit.controls.tutorials}


def tutorial_command(services: Services) -> Command:
    games = choices_of(_taught(services.kits))

    @app_commands.command(description=marked("Learn a game in five minutes"))
    @app_commands.describe(
        game=marked("Which game to learn"), thread=marked("Play it in a thread of its own")
    )
    @app_commands.choices(game=games)
    async def tutorial(
        interaction: discord.Interaction, game: str = "", thread: bool | None = None
    ) -> None:
        async with answering(interaction) as reply:
            await begin(services, reply, TutorialOf(game).path if game else (), thread)

    return tutorial


async def begin(services: Services, reply: Reply, steps: Path, thread: bool | None = None) -> None:
    """With no game or variant named, offer them all."""
    entries = _taught(services.kits)
    if not steps:
        route = TutorialInThread if thread else TutorialOf
        buttons = [
            Button(str(entry.title), Address.of(NO_TABLE, route(id_)), Tone.LEAD)
            for id_, entry in entries.items()
        ]
        text = tr(
            "A tutorial is a five-minute game against the computer, with a tip at each step. "
            "**{game}** is the simplest.",
            game=buttons[0].label,
        )
        heading = f"### {tr('Learn by playing')}"
        rows = in_rows(buttons)
        if any(kit.game.missions for kit in services.kits.values()):
            rows.append([Button(tr("Missions"), Address(NO_TABLE, Verb.MISSIONS))])
        await reply.tell(Message(prompt=f"{heading}\n{text}", rows=rows))
        return
    chosen = TutorialInThread.find(steps) or TutorialOf.read(steps)
    thread = isinstance(chosen, TutorialInThread) or thread
    wanted = table_for(services, chosen.game)._replace(thread=thread)
    await opening.open_table(services, reply, wanted)


def table_for(services: Services, taught: str) -> opening.NewTable:
    _, kit, defaults = _taught(services.kits)[taught]
    own = kit.controls.tutorials[taught].settings
    settings = {**defaults, **own, "level": _LEVEL, TUTORIAL: taught}
    computers = [SeatRecord(None, computer_tag(1), _LEVEL)]
    return opening.NewTable(kit.game, settings, Terms(starts_itself=True), computers)
