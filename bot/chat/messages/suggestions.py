"""Autocomplete. Discord's clients may send a suggestion's label in place of its value."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations
from typing import Any

import discord
from discord import app_commands

from bot.chat.controls import Command, Desk, Dispatcher
from bot.chat.discord_internals import set_option
from bot.chat.messages.reply import Reply
from bot.chat.widgets import MENU_LENGTH, Choice, clipped
from rules.core.refusal import Refusal
from rules.core.typed.folding import fold
from storage.damage import Damaged

_LONGEST_NAME = LONGEST_VALUE = 100

Filled = Callable[[str], str]
"""Reads what one of a command's options holds so far."""
Suggester = Callable[[Desk[Any], Filled], Sequence[Choice]]
Source = Callable[[discord.Interaction, Filled], Awaitable[Sequence[Choice]]]
"""Gives all the choices for one option. A `Refusal` means that there are none."""
Slash = app_commands.Command[Any, ..., None]


def matching(choices: Sequence[Choice], typed: str) -> list[app_commands.Choice[str]]:
    """Return the choices that hold the typed text, those that begin with it first."""
    wanted = fold(typed)
    found = [choice for choice in choices if wanted in fold(choice.label)]
    found.sort(key=lambda choice: not fold(choice.step).startswith(wanted))
    return [
        app_commands.Choice(name=clipped(choice.label, _LONGEST_NAME), value=choice.step)
        for choice in found[:MENU_LENGTH]
    ]


def suggest_with(dispatcher: Dispatcher, game: str, command: Slash, **offers: Suggester) -> Command:
    """Give the named options of a game's command their suggestions, made from a desk."""

    async def source(
        offer: Suggester, interaction: discord.Interaction, filled: Filled
    ) -> Sequence[Choice]:
        return await dispatcher.offered(interaction, game, lambda desk: offer(desk, filled))

    return suggest_from(command, **{name: partial(source, offer) for name, offer in offers.items()})


def suggest_from(command: Slash, **sources: Source) -> Command:
    """Give the named options suggestions, and read each label as its value.

    An option's suggestions may depend on the other options, which are filled in in any order.
    """

    async def complete(
        option: str, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        await _read_labels(interaction, {n: s for n, s in sources.items() if n != option})
        filled = partial(_filled, interaction)
        return matching(await _choices(sources[option], interaction, filled), typed)

    def attach(option: str) -> None:
        @command.autocomplete(option)
        async def suggestions(
            interaction: discord.Interaction, typed: str
        ) -> list[app_commands.Choice[str]]:
            return await complete(option, interaction, typed)

    async def before_the_command(interaction: discord.Interaction) -> bool:
        try:
            await Reply(interaction).hold()
            await _read_labels(interaction, sources)
        except Exception as error:
            # The command tree answers only errors of its own sort.
            raise app_commands.CommandInvokeError(command, error) from error
        return True

    for option in sources:
        attach(option)
    command.add_check(before_the_command)
    return command


async def _read_labels(interaction: discord.Interaction, sources: Mapping[str, Source]) -> None:
    for option, source in sources.items():
        if typed := _filled(interaction, option):
            set_option(interaction, option, await _value(interaction, option, source, typed))


async def _value(interaction: discord.Interaction, option: str, source: Source, typed: str) -> str:
    """A label may have been picked with any of the other options filled in, and the rest empty."""
    others = [name for name, value in interaction.namespace if value and name != option]
    for empty in (some for n in range(len(others) + 1) for some in combinations(others, n)):
        choices = await _choices(source, interaction, partial(_filled, interaction, but=empty))
        if any(choice.step == typed for choice in choices):
            break
        meant = {
            c.step for c in choices if clipped(c.label, _LONGEST_NAME).split() == typed.split()
        }
        if len(meant) == 1:
            return meant.pop()
    return typed


def _filled(interaction: discord.Interaction, option: str, but: Sequence[str] = ()) -> str:
    return "" if option in but else str(getattr(interaction.namespace, option) or "")


async def _choices(
    source: Source, interaction: discord.Interaction, filled: Filled
) -> Sequence[Choice]:
    with suppress(Refusal, Damaged):
        return await source(interaction, filled)
    return ()
