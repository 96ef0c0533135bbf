"""Giving a game's slash commands at a desk, with options that are taken from their suggestions."""

from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from discord import AppCommandOptionType
from discord.app_commands import Command

from bot.chat.games.battles.commands import battle_group
from bot.chat.messages.suggestions import matching
from bot.registry import GAMES
from rules.core.refusal import Reason, Refusal
from tests.tools.benchmark import rows

_AUTOCOMPLETE = Command.autocomplete
_UNSUGGESTED = {("war reroll", "dice"): ("1", "2")}


class _Filled(SimpleNamespace):
    """A command's options, as discord.py holds them."""

    def __getattr__(self, name):
        return None

    def __iter__(self):
        return iter(vars(self).items())


class Typist:
    """It is the commands' dispatcher too, and so needs no server."""

    def __init__(self, rng):
        self._rng, self._kit, self._desk, self._reached = rng, None, None, None
        self._suggesters = {}
        with patch.object(Command, "autocomplete", lambda *key: partial(self._attach, key)):
            own = [command for kit in GAMES.values() for command in kit.controls.commands(self)]
            self.commands = list(rows.leaves([*own, battle_group(self)]))

    def _attach(self, key, suggest):
        self._suggesters[key] = suggest
        return _AUTOCOMPLETE(*key)(suggest)

    def sit(self, kit, desk):
        self._kit, self._desk = kit, desk

    def _lent(self, game):
        if game == self._kit.game.id:
            return self._desk
        if game not in self._kit.controls.lends:
            raise Refusal(Reason.OTHER_MODE, "another game's")
        return self._kit.controls.lends[game](self._desk)

    async def give(self, interaction, game, read):
        self._reached = read(self._lent(game))

    async def offered(self, interaction, game, offer):
        return offer(self._lent(game))

    async def suggest(self, interaction, game, typed, offer):
        return matching(offer(self._lent(game)), typed)

    async def fill(self, command):
        """Return some options, and for each that had suggestions, those that were filled before."""
        options, suggested = {}, {}
        for option in command.parameters:
            values = self._plain_values(command, option)
            if option.autocomplete:
                interaction = SimpleNamespace(namespace=_Filled(**options))
                found = await self._suggesters[command, option.name](interaction, "")
                if values := [choice.value for choice in found]:
                    suggested[option.name] = dict(options)
            if values and (option.required or self._rng.random() < 0.5):
                options[option.name] = self._rng.choice(values)
            elif option.required:
                return None, suggested
        return options, suggested

    def _plain_values(self, command, option):
        if option.choices:
            return [choice.value for choice in option.choices]
        if option.type is AppCommandOptionType.boolean:
            return [False, True]
        if option.type is AppCommandOptionType.integer:
            return [1, 2, 3]
        return _UNSUGGESTED.get((command.qualified_name, option.name), ())

    async def reached_by(self, command, options):
        """Return the panel or the action to which a command leads, or raise a `Refusal`."""
        await command.callback(None, **options)
        return self._reached
