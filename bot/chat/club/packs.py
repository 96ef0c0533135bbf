"""`/club packs`: the house rules that a server keeps by name."""

import discord
from discord import app_commands

from bot.chat.catalogue import catalogue
from bot.chat.controls import Command, Text
from bot.chat.features.lobby.house_rules import suggesting
from bot.chat.messages import wording
from bot.chat.messages.arguments import choice
from bot.chat.messages.attachments import download
from bot.chat.messages.errors import answering
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.posts import house_rules
from bot.chat.services import Services
from bot.chat.widgets import File, Message
from bot.workers import uploads
from render.language.words import tr, tr_c
from render.pack_template import template
from rules.core.game import packs_of
from rules.core.packs.changes import title
from rules.core.packs.parsing import check_pack_size
from rules.core.packs.reading import LONGEST_TITLE, UNNAMED
from rules.core.refusal import Refusal
from rules.core.ruleset import PACK
from rules.core.text.phrases import (
    marked,
    phrase,
)
from rules.core.typed.folding import words
from storage.club.packs import KeptPack

_ROOM = 3000
_HOW = phrase("Play one with `/game new saved_pack:`, or `/league new saved_pack:`.")


def packs_command(services: Services) -> Command:
    @app_commands.command(
        description=marked("See or change the house rules that this server keeps")
    )
    @app_commands.describe(
        show=marked("A pack to look at, and to download"),
        standard=marked("A game whose standard rules to download, as a pack to start from"),
        add=marked("A pack to keep, as a TOML file"),
        name=marked("What to call the one that you add; else what it calls itself"),
        remove=marked("A pack to delete; games that have it keep it"),
    )
    @app_commands.choices(
        standard=[
            choice(kit.game.title, id_) for id_, kit in services.kits.items() if kit.game.packs
        ]
    )
    async def packs(
        interaction: discord.Interaction,
        show: Text = "",
        standard: str | None = None,
        add: discord.Attachment | None = None,
        name: app_commands.Range[str, 1, LONGEST_TITLE] = "",
        remove: Text = "",
    ) -> None:
        async with answering(interaction) as reply:
            _check(reply, [show, standard], [add, remove], stray_name=bool(name) and add is None)
            await reply.hold()
            if add is not None:
                message = await _add(services, reply.guild_id, add, name)
            elif remove:
                message = _removed(await services.packs.remove(reply.guild_id, remove))
            elif show:
                message = await _show(services, await services.packs.named(reply.guild_id, show))
            else:
                message = (
                    _standard(services, standard) if standard else await _list(services, reply)
                )
            await reply.tell(message)

    return suggesting(services, packs, "show", "remove")


def _check(reply: Reply, looks: list[object], changes: list[object], *, stray_name: bool) -> None:
    if any(changes) and not reply.manages_server:
        message = phrase("Only those who have Manage Server can add or remove the server's packs.")
        raise Refusal(ChatReason.ORGANISERS_ONLY, message)
    if sum(map(bool, [*looks, *changes])) > 1 or stray_name:
        message = phrase(
            "Give one of `show`, `standard`, `add` and `remove`. `name` goes with `add`."
        )
        raise Refusal(ChatReason.UNSUITABLE, message)


def _file(pack: KeptPack) -> File:
    stem = "-".join(word for word in words(pack.name) if word.isascii())
    return File(f"{stem or 'pack'}.toml", pack.file)


async def _list(services: Services, reply: Reply) -> Message:
    kits, kept = services.kits, await services.packs.on_server(reply.guild_id)
    if not kept:
        return Message(
            tr(
                "This server keeps no packs. A pack is a file of house rules: `standard:` gives "
                "you one to edit, and `add:` keeps it here."
            )
        )
    games, damaged = (
        {id_: kit.game.title for id_, kit in kits.items()},
        tr_c("a stored pack", "Damaged"),
    )
    lines = [f"- {wording.bold(pack.name)} · {games.get(pack.game, damaged)}" for pack in kept]
    return Message(
        prompt="\n".join(["## " + tr("This server's packs"), *lines]), footnote=str(_HOW)
    )


def _standard(services: Services, game_id: str) -> Message:
    game = services.kits[game_id].game
    text = tr(
        "The standard rules of {game}. Edit the file, and attach it to `/game new pack:`.",
        game=game.title,
    )
    return Message(text, files=[File(f"{game_id}.toml", template(packs_of(game)).encode())])


async def _show(services: Services, pack: KeptPack) -> Message:
    """A pack that newer rules refuse is still given back, to be mended."""
    if pack.game not in services.kits:
        return Message(
            tr("It is damaged. Remove it, and add this file again."), files=[_file(pack)]
        )
    game = services.kits[pack.game].game
    try:
        stored = await uploads.read_kept_pack(services.workers, game, pack.file, pack.name)
    except Refusal as refusal:
        return Message(
            f"{tr('It no longer fits the standard rules.')} {refusal}", files=[_file(pack)]
        )
    lines, files = house_rules.in_full(game, {PACK: stored}, _ROOM)
    return Message(prompt="\n".join(lines), footnote=str(_HOW), files=[_file(pack), *files])


async def _add(services: Services, guild_id: int, file: discord.Attachment, name: str) -> Message:
    data = await download(file, check_pack_size)
    games = {id_: entry.kit.game for id_, entry in catalogue(services.kits).items()}
    game_id, stored = await uploads.read_pack_for_any(services.workers, games, data, name)
    game = services.kits[game_id].game
    if title(stored) == UNNAMED and not name:
        raise Refusal(
            ChatReason.UNSUITABLE, phrase("That pack has no name of its own. Give it a `name`.")
        )
    replaced = await services.packs.keep(guild_id, title(stored), game.id, data)
    lines, files = house_rules.in_full(game, {PACK: stored}, _ROOM)
    if replaced is None:
        return Message(
            tr_c("a pack is stored", "Kept."), "\n".join(lines), footnote=str(_HOW), files=files
        )
    text = tr("Kept, in place of the pack that had this name. That one is attached.")
    return Message(text, "\n".join(lines), footnote=str(_HOW), files=[_file(replaced), *files])


def _removed(pack: KeptPack) -> Message:
    text = tr(
        "{pack} is removed. Here is its file, in case you want it back.",
        pack=wording.bold(pack.name),
    )
    return Message(text, files=[_file(pack)])
