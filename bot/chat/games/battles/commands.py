"""`/battle`."""

from typing import Literal

import discord
from discord import app_commands

from bot.chat.controls import Command, Desk, Dispatcher, Text
from bot.chat.games.battles import panels
from bot.chat.games.battles.panels import BATTLE_DESK, BattleOptions
from bot.chat.messages.suggestions import suggest_with
from bot.chat.widgets import Choice
from rules.core.delegation import Battles, Delegate, Delegation, HandOver, Retreat
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import marked, phrase
from rules.core.typed.names import look_up


def battle_group(dispatcher: Dispatcher) -> Command:
    group = app_commands.Group(
        name="battle", description=marked("Siege war, Campaign: your battles")
    )

    @group.command(
        description=marked("Siege war, Campaign: let the computer finish this battle for your side")
    )
    async def finish(interaction: discord.Interaction) -> None:
        await dispatcher.give(interaction, BATTLE_DESK, lambda desk: HandOver())

    @group.command(
        description=marked(
            "Siege war, Campaign: see or change what the computer does for you in battles"
        )
    )
    @app_commands.describe(
        battles=marked("Which battles it fights"), retreats=marked("Whether it picks retreats")
    )
    async def auto(
        interaction: discord.Interaction,
        battles: Literal["none", "lopsided", "all"] | None = None,
        retreats: bool | None = None,
    ) -> None:
        def read(desk: Desk[BattleOptions]) -> object:
            now = desk.view.delegation
            if battles is None and retreats is None:
                return panels.settings(now)
            picks = now.retreats if retreats is None else retreats
            return Delegate(Delegation(Battles(battles or now.battles), picks))

        await dispatcher.give(interaction, BATTLE_DESK, read)

    @group.command(description=marked("Siege war, Campaign: say where your beaten units go"))
    @app_commands.describe(to=marked("A place beside the battle"))
    async def retreat(interaction: discord.Interaction, to: Text) -> None:
        def read(desk: Desk[BattleOptions]) -> Retreat:
            if not (places := {offer.label: offer.value for offer in desk.view.retreats}):
                raise Refusal(Reason.NOT_NOW, phrase("You have no retreat to choose."))
            return Retreat(look_up(to, places))

        await dispatcher.give(interaction, BATTLE_DESK, read)

    suggest_with(
        dispatcher,
        BATTLE_DESK,
        retreat,
        to=lambda desk, _: [Choice(offer.label, offer.label) for offer in desk.view.retreats],
    )
    return group
