"""`/battle`."""

from typing import Literal

import discord
from discord import app_commands

from bot.chat.battles import panels
from bot.chat.battles.panels import BATTLE_DESK, Front
from bot.chat.controls import Command, Desk, Orders
from bot.chat.suggesting import suggest_with
from rules.core.delegation import Battles, Delegate, Delegation, HandOver, Retreat
from rules.core.names import look_up
from rules.core.refusal import Reason, Refusal


def battle_group(orders: Orders) -> Command:
    group = app_commands.Group(name="battle", description="A battle in a war or a campaign")

    @group.command(description="Let the computer finish this battle for your side")
    async def finish(interaction: discord.Interaction) -> None:
        await orders.give(interaction, BATTLE_DESK, lambda desk: HandOver())

    @group.command(description="See or change what the computer does for you in battles")
    @app_commands.describe(battles="Which battles it fights", retreats="Whether it picks retreats")
    async def auto(
        interaction: discord.Interaction,
        battles: Literal["none", "lopsided", "all"] | None = None,
        retreats: bool | None = None,
    ) -> None:
        def read(desk: Desk[Front]) -> object:
            now = desk.view.delegation
            if battles is None and retreats is None:
                return panels.settings(now, ("home",))
            picks = now.retreats if retreats is None else retreats
            return Delegate(Delegation(Battles(battles or now.battles), picks))

        await orders.give(interaction, BATTLE_DESK, read)

    @group.command(description="Say where your beaten units go")
    @app_commands.describe(to="A place beside the battle")
    async def retreat(interaction: discord.Interaction, to: str) -> None:
        def read(desk: Desk[Front]) -> Retreat:
            if not (places := {choice.label: int(choice.step) for choice in desk.view.retreats}):
                raise Refusal(Reason.NOT_NOW, "You have no retreat to choose.")
            return Retreat(look_up(to, places, "retreat to"))

        await orders.give(interaction, BATTLE_DESK, read)

    suggest_with(
        orders,
        BATTLE_DESK,
        retreat,
        to=lambda desk, _: [choice._replace(step=choice.label) for choice in desk.view.retreats],
    )
    return group
