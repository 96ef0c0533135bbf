"""The slash commands of Deities."""

from typing import Literal

import discord
from discord import app_commands

from bot.chat.controls import Command, Desk, Dispatcher, Text
from bot.chat.games.deities.slash import (
    suggestions,
    typed_abilities,
    typed_cities,
    typed_deals,
    typed_orders,
)
from bot.chat.messages.suggestions import suggest_with
from rules.core.text.phrases import (
    marked,
)
from rules.deities.game import DEITIES
from rules.deities.model.actions import Agree, Design, EndTurn, TakeSide
from rules.deities.model.kinds import Side, Style
from rules.deities.orders import designing
from rules.deities.world.view import WorldView

_ARMY = marked("Your army, by its number, its tile or a unit in it; or several: 3, 5, or idle")
_ArmyOrder = Literal[
    "hold",
    "skip",
    "claim",
    "raid",
    "sentry",
    "go-on",
    "garrison",
    "join-city",
    "merge",
    "split",
    "board",
    "unload",
]
_Dealing = Literal["offer", "accept", "decline", "withdraw", "break", "talk", "concede", "play-on"]


def deities_commands(dispatcher: Dispatcher) -> list[Command]:
    makers = (
        _side,
        _move,
        _army,
        _ability,
        _city,
        _reserve,
        _design,
        _look,
        _fight,
        _diplomacy,
        _end,
    )
    return [make(dispatcher) for make in makers]


def _side(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Deities: be good or evil, at the start"))
    @app_commands.describe(side=marked("Your civilization's side"))
    async def side(interaction: discord.Interaction, side: Literal["good", "evil"]) -> None:
        await dispatcher.give(interaction, DEITIES.id, lambda desk: TakeSide(Side(side)))

    return side


def _move(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Deities: move or attack; a far tile takes several turns")
    )
    @app_commands.describe(
        army=_ARMY,
        to=marked("A tile such as C4, a city, or an army to join, such as: army 4"),
        settle=marked("Build a city on arrival"),
    )
    async def move(
        interaction: discord.Interaction, army: Text, to: Text, settle: bool = False
    ) -> None:
        await dispatcher.give(
            interaction, DEITIES.id, lambda desk: typed_orders.move(desk, army, to, settle=settle)
        )

    return suggest_with(
        dispatcher,
        DEITIES.id,
        move,
        army=lambda desk, _: suggestions.armies(desk, lambda _, army: army.speed),
        to=lambda desk, filled: suggestions.places(
            desk, filled("army"), settle=bool(filled("settle"))
        ),
    )


def _army(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Deities: open an army, or give one or several an order")
    )
    @app_commands.describe(
        army=_ARMY,
        order=marked("Leave it out to open the army's panel"),
        detail=marked(
            "The army to merge with or board, the city to go to, or the units to split off"
        ),
    )
    async def army(
        interaction: discord.Interaction,
        army: Text,
        order: _ArmyOrder | None = None,
        detail: Text = "",
    ) -> None:
        await dispatcher.give(
            interaction,
            DEITIES.id,
            lambda desk: typed_orders.army_order(desk, army, order or "", detail),
        )

    return suggest_with(
        dispatcher,
        DEITIES.id,
        army,
        army=lambda desk, _: suggestions.armies(desk, lambda survey, army: True),
        detail=lambda desk, filled: suggestions.details(desk, filled("army"), filled("order")),
    )


def _ability(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Deities: use a special ability"))
    @app_commands.describe(
        army=_ARMY,
        ability=marked("Such as Build City or Pray"),
        target=marked("A neighbouring tile; to assassinate, a tile and a unit"),
    )
    async def ability(
        interaction: discord.Interaction, army: Text, ability: Text, target: Text = ""
    ) -> None:
        await dispatcher.give(
            interaction,
            DEITIES.id,
            lambda desk: typed_abilities.ability(desk, army, ability, target),
        )

    return suggest_with(
        dispatcher,
        DEITIES.id,
        ability,
        army=lambda desk, _: suggestions.armies(desk, suggestions.uses),
        ability=lambda desk, filled: suggestions.abilities(desk, filled("army")),
    )


def _city(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Deities: open a city, or set its queue, purchase or rally point")
    )
    @app_commands.describe(
        city=marked("Your city, or: all"),
        build=marked("Its whole queue, such as: settler, 2 archers, academy"),
        buy=marked("A unit to buy with mana"),
        repeat=marked("Build that queue, or buy that unit, again and again"),
        rally=marked("Where new units go: a tile, a city, an army such as army 4, or none"),
        hurry=marked("Pay to have a holding next turn: the one in build, or else the one in hand"),
        militia=marked("With city:all, whether new Militia join their city or serve as soldiers"),
    )
    async def city(
        interaction: discord.Interaction,
        city: Text,
        build: Text = "",
        buy: Text = "",
        repeat: bool | None = None,
        rally: Text = "",
        militia: Literal["join", "serve"] | None = None,
        hurry: Literal["mana", "faith"] | None = None,
    ) -> None:
        asked = typed_cities.Asked(build, buy, repeat, rally, militia or "", hurry or "")
        await dispatcher.give(
            interaction, DEITIES.id, lambda desk: typed_cities.city_order(desk, city, asked)
        )

    return suggest_with(
        dispatcher,
        DEITIES.id,
        city,
        city=lambda desk, _: suggestions.cities(desk),
        build=lambda desk, filled: suggestions.builds(desk, filled("city")),
        buy=lambda desk, filled: suggestions.purchases(
            desk, filled("city"), repeat=bool(filled("repeat"))
        ),
        rally=lambda desk, _: suggestions.rally_points(desk),
    )


def _reserve(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Deities: keep faith or mana in reserve"))
    @app_commands.describe(
        faith=marked("Miracles in battle never take your faith below this"),
        mana=marked("Repeated purchases never take your mana below this"),
    )
    async def reserve(
        interaction: discord.Interaction, faith: int | None = None, mana: int | None = None
    ) -> None:
        await dispatcher.give(interaction, DEITIES.id, lambda _: typed_cities.reserve(faith, mana))

    return reserve


def _design(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Deities: design a unit, if the game allows that"))
    @app_commands.describe(
        attack=marked("0 to 6"),
        defense=marked("1 to 5"),
        movement=marked("0, 1 or 2 by land; 3 or 5 by air"),
        attack_type=marked("Melee, if you leave it out"),
        heal_rate=marked("0 to 2"),
        abilities=marked("Such as: stealth, assassinate"),
        name=marked("One or two plain words"),
    )
    async def design(
        interaction: discord.Interaction,
        attack: int,
        defense: int,
        movement: int,
        attack_type: Literal["melee", "ranged", "bombard", "vampiric"] = "melee",
        heal_rate: int = 0,
        abilities: Text = "",
        name: Text = "",
    ) -> None:
        def read(desk: Desk[WorldView]) -> Design:
            traits = typed_orders.read_traits(abilities)
            numbers = attack, defense, heal_rate, movement
            survey = typed_orders.on_turn(desk)
            kind = designing.draft(survey, Style(attack_type), *numbers, traits, name)
            typed_cities.check_name(survey, kind)
            return Design(kind)

        await dispatcher.give(interaction, DEITIES.id, read)

    return design


def _look(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Deities: a private close-up of any place"))
    @app_commands.describe(at=marked("A tile such as C4, or a city"))
    async def look(interaction: discord.Interaction, at: Text) -> None:
        await dispatcher.give(interaction, DEITIES.id, lambda desk: typed_orders.look(desk, at))

    return suggest_with(dispatcher, DEITIES.id, look, at=lambda desk, _: suggestions.sights(desk))


def _fight(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Deities: say how you would fight the battle that is waiting")
    )
    @app_commands.describe(method=marked("A skirmish needs both players to choose it"))
    async def fight(interaction: discord.Interaction, method: Literal["dice", "skirmish"]) -> None:
        await dispatcher.give(interaction, DEITIES.id, lambda desk: Agree(method == "skirmish"))

    return fight


def _diplomacy(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Deities: pacts, trades, private talk, and conceding"))
    @app_commands.describe(
        player=marked("With whom; to talk, one or several"),
        action=marked("Leave it out to see how you stand, or with terms to make an offer"),
        pact=marked("A pact to offer"),
        rounds=marked("For how many a truce is to hold"),
        give=marked("What you offer, such as: 30 mana, 20 faith, Avel"),
        ask=marked("What you want for it, likewise"),
    )
    async def diplomacy(
        interaction: discord.Interaction,
        player: Text = "",
        action: _Dealing | None = None,
        pact: Literal["truce", "alliance"] | None = None,
        rounds: int | None = None,
        give: Text = "",
        ask: Text = "",
    ) -> None:
        asked = typed_deals.Asked(player, action or "", pact or "", rounds, give, ask)
        await dispatcher.give(interaction, DEITIES.id, lambda desk: typed_deals.read(desk, asked))

    return suggest_with(
        dispatcher,
        DEITIES.id,
        diplomacy,
        player=lambda desk, _: typed_deals.players(desk),
        give=lambda desk, _: typed_deals.wares(desk, None),
        ask=lambda desk, filled: typed_deals.wares(desk, filled("player")),
    )


def _end(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Deities: end your turn"))
    async def end(interaction: discord.Interaction) -> None:
        await dispatcher.give(interaction, DEITIES.id, lambda desk: EndTurn())

    return end
