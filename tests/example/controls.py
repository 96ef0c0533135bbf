"""Pig's buttons and its slash command."""

import discord
from discord import app_commands

from bot.chat.controls import Controls, Hint, Panel
from bot.chat.kit import Kit
from bot.chat.widgets import Button, Tone
from tests.example.artist import PigArtist
from tests.example.rules import Hold, Pig, Roll

ACTIONS = {"roll": Roll(), "hold": Hold()}


class PigControls(Controls):
    def follow(self, desk, path):
        if path:
            return ACTIONS[path[0]]
        legal = Pig().choices(desk.view, desk.seat)
        buttons = [Button(n.title(), (n,), Tone.COMMIT) for n, a in ACTIONS.items() if a in legal]
        return Panel(f"The pot is **{desk.view.pot}**.", [buttons])

    def explain(self, desk, action):
        return Hint(type(action).__name__, f"A 1 would cost you {desk.view.pot}.")

    def commands(self, orders):
        @app_commands.command(description="Roll again, or hold")
        async def pig(interaction: discord.Interaction, hold: bool = False):
            await orders.give(interaction, Pig.id, lambda desk: Hold() if hold else Roll())

        return [pig]


KIT = Kit(Pig(), PigArtist(), PigControls())
