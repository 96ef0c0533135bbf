"""`/muster`, `/assign` and `/special`."""

import discord
from discord import app_commands

from bot.chat.controls import Command, Desk, Dispatcher, Text
from bot.chat.games.siege import muster_panel, typed_orders
from bot.chat.games.siege.typed_orders import DICE_DESK, own_battle
from bot.chat.messages.suggestions import suggest_with
from rules.core.text.phrases import marked
from rules.siege.battle.state import Battle
from rules.siege.game import SIEGE


def siege_commands(dispatcher: Dispatcher) -> list[Command]:
    return [_muster(dispatcher), _assign(dispatcher), _special(dispatcher)]


def _muster(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Siege: choose your army, in secret"))
    @app_commands.describe(
        army=marked("A ready-made army, or upgrades such as: 2 archers, cavalry")
    )
    async def muster(interaction: discord.Interaction, army: Text) -> None:
        await dispatcher.give(interaction, SIEGE.id, lambda desk: muster_panel.typed(desk, army))

    return suggest_with(
        dispatcher, SIEGE.id, muster, army=lambda desk, _: muster_panel.ready_made(desk.view.rules)
    )


def _assign(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Siege: give a die to a unit, and attack with it"))
    @app_commands.describe(
        die=marked("One of the dice in your hand"),
        unit=marked("Your unit, by letter or name"),
        target=marked("The enemy to attack, by letter or name"),
    )
    async def assign(interaction: discord.Interaction, die: Text, unit: Text, target: Text) -> None:
        def read(desk: Desk[Battle]) -> object:
            return typed_orders.assign(own_battle(desk), die, unit, target)

        await dispatcher.give(interaction, DICE_DESK, read)

    return suggest_with(
        dispatcher,
        DICE_DESK,
        assign,
        die=lambda desk, _: typed_orders.dice(own_battle(desk)),
        unit=lambda desk, filled: typed_orders.units(own_battle(desk), filled("die")),
        target=lambda desk, filled: typed_orders.targets(
            own_battle(desk), filled("die"), filled("unit")
        ),
    )


def _special(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Siege: aim the second attack or the healing that is waiting")
    )
    @app_commands.describe(target=marked("The unit, by letter or name"))
    async def special(interaction: discord.Interaction, target: Text) -> None:
        def read(desk: Desk[Battle]) -> object:
            return typed_orders.aim(own_battle(desk), target)

        await dispatcher.give(interaction, DICE_DESK, read)

    return suggest_with(
        dispatcher, DICE_DESK, special, target=lambda desk, _: typed_orders.aims(own_battle(desk))
    )
