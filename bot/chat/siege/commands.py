"""`/muster`, `/assign` and `/special`."""

import discord
from discord import app_commands

from bot.chat.controls import Command, Desk, Orders
from bot.chat.siege import muster_panel, typed_moves
from bot.chat.widgets import Choice
from rules.siege.duel.armies import READY_MADE
from rules.siege.duel.state import DuelView
from rules.siege.game import SIEGE
from rules.siege.rulebook import roll_call

Suggestions = list[app_commands.Choice[str]]


def siege_commands(orders: Orders) -> list[Command]:
    return [_muster(orders), _assign(orders), _special(orders)]


def _muster(orders: Orders) -> Command:
    @app_commands.command(description="Siege: choose your army, in secret")
    @app_commands.describe(army="A ready-made army, or upgrades such as: 2 archers, cavalry")
    async def muster(interaction: discord.Interaction, army: str) -> None:
        await orders.give(interaction, SIEGE.id, lambda desk: muster_panel.typed(desk, army))

    @muster.autocomplete("army")
    async def armies(interaction: discord.Interaction, typed: str) -> Suggestions:
        offers = [Choice(f"{name}: {roll_call(army)}", name) for name, army in READY_MADE.items()]
        return await orders.suggest(interaction, SIEGE.id, typed, lambda desk: offers)

    return muster


def _assign(orders: Orders) -> Command:
    @app_commands.command(description="Siege: give a die to a unit, and attack with it")
    @app_commands.describe(
        die="One of the dice in your hand",
        unit="Your unit, by letter or name",
        target="The enemy to attack, by letter or name",
    )
    async def assign(interaction: discord.Interaction, die: str, unit: str, target: str) -> None:
        def read(desk: Desk[DuelView]) -> object:
            return typed_moves.assign(typed_moves.own_battle(desk), die, unit, target)

        await orders.give(interaction, SIEGE.id, read)

    async def parts(interaction: discord.Interaction, typed: str, part: str) -> Suggestions:
        die, unit = (str(getattr(interaction.namespace, name) or "") for name in ("die", "unit"))

        def offer(desk: Desk[DuelView]) -> list[Choice]:
            battle = typed_moves.own_battle(desk)
            if part == "die":
                return typed_moves.dice(battle)
            if part == "unit":
                return typed_moves.units(battle, die)
            return typed_moves.targets(battle, die, unit)

        return await orders.suggest(interaction, SIEGE.id, typed, offer)

    @assign.autocomplete("die")
    async def dice(interaction: discord.Interaction, typed: str) -> Suggestions:
        return await parts(interaction, typed, "die")

    @assign.autocomplete("unit")
    async def units(interaction: discord.Interaction, typed: str) -> Suggestions:
        return await parts(interaction, typed, "unit")

    @assign.autocomplete("target")
    async def targets(interaction: discord.Interaction, typed: str) -> Suggestions:
        return await parts(interaction, typed, "target")

    return assign


def _special(orders: Orders) -> Command:
    @app_commands.command(description="Siege: aim the second attack or the healing that is waiting")
    @app_commands.describe(target="The unit, by letter or name")
    async def special(interaction: discord.Interaction, target: str) -> None:
        def read(desk: Desk[DuelView]) -> object:
            return typed_moves.aim(typed_moves.own_battle(desk), target)

        await orders.give(interaction, SIEGE.id, read)

    @special.autocomplete("target")
    async def targets(interaction: discord.Interaction, typed: str) -> Suggestions:
        def offer(desk: Desk[DuelView]) -> list[Choice]:
            return typed_moves.aims(typed_moves.own_battle(desk))

        return await orders.suggest(interaction, SIEGE.id, typed, offer)

    return special
