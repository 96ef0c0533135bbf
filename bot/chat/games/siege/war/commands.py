"""`/war`."""

from collections.abc import Callable
from typing import Literal

import discord
from discord import app_commands

from bot.chat.controls import Command, Desk, Dispatcher, Panel, Text
from bot.chat.games.siege.war import far_panel, previews, repeat_panel, standing_panel, typed_orders
from bot.chat.games.siege.war.typed_orders import by_name, place
from bot.chat.messages.suggestions import Suggester, suggest_with
from rules.core.ruleset import RulesetId
from rules.core.text.phrases import marked
from rules.siege.board import Resource
from rules.siege.ruleset import RULESETS
from rules.siege.war import sequence
from rules.siege.war.actions import (
    Barrage,
    CarryOut,
    Elixir,
    EndTurn,
    Give,
    Nest,
    OpenBattle,
    Swap,
    Web,
)
from rules.siege.war.state import War

WAR_DESK = "war"
_MOST_RECRUITS = max(RULESETS[RulesetId(edition)].stack for edition in RULESETS.editions)

_Good = Literal["food", "population", "metal", "milk"]
_HEX = marked("A hex such as C4")
_UNITS = marked("Such as: 2 militia, soldier. Or a number. Leave it out for all")


def war_group(dispatcher: Dispatcher) -> Command:
    group = app_commands.Group(name="war", description=marked("Siege: your orders in a war"))
    hexed: list[tuple[str, str, Callable[[int], object], Suggester]] = [
        (
            "nest",
            marked("Siege war, spiders: build a nest"),
            Nest,
            lambda d, _: typed_orders.targets(d, Nest),
        ),
        (
            "web",
            marked("Siege war, spiders: bar humans from leaving a hex"),
            Web,
            lambda d, _: typed_orders.targets(d, Web),
        ),
        (
            "barrage",
            marked("Siege war, Wardens: destroy every enemy in a hex next to an Archer"),
            Barrage,
            lambda desk, _: typed_orders.targets(desk, Barrage),
        ),
        (
            "battle",
            marked("Siege war: choose the next battle"),
            OpenBattle,
            lambda d, _: by_name(d, previews.battles(d)),
        ),
    ]
    commands = [make(dispatcher) for make in (_move, _recruit, _charge, _swap, _give, _reroll)]
    commands += [make(dispatcher) for make in (_march, _repeat, _standing, _resume, _cancel)]
    commands += [_at_a_hex(dispatcher, *entry) for entry in hexed]
    commands.append(
        _plain(
            dispatcher,
            "elixir",
            marked("Siege war, Chapel: reroll dice in the next battle"),
            Elixir(),
        )
    )
    commands.append(_plain(dispatcher, "end", marked("Siege war: end your turn"), EndTurn()))
    for command in commands:
        group.add_command(command)
    return group


def _plain(dispatcher: Dispatcher, name: str, description: str, action: object) -> Command:
    @app_commands.command(name=name, description=description)
    async def command(interaction: discord.Interaction) -> None:
        await dispatcher.give(interaction, WAR_DESK, lambda desk: action)

    return command


def _at_a_hex(
    dispatcher: Dispatcher,
    name: str,
    description: str,
    make: Callable[[int], object],
    offer: Suggester,
) -> Command:
    @app_commands.command(name=name, description=description)
    @app_commands.describe(at=_HEX)
    async def command(interaction: discord.Interaction, at: Text) -> None:
        await dispatcher.give(interaction, WAR_DESK, lambda desk: make(place(desk, at)))

    return suggest_with(dispatcher, WAR_DESK, command, at=offer)


def _move(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Siege war: move units to a hex that they reach in this turn")
    )
    @app_commands.describe(origin=_HEX, to=marked("Where they go"), units=_UNITS)
    async def move(
        interaction: discord.Interaction, origin: Text, to: Text, units: Text = ""
    ) -> None:
        await dispatcher.give(
            interaction, WAR_DESK, lambda d: typed_orders.march(d, origin, to, units)
        )

    return suggest_with(
        dispatcher,
        WAR_DESK,
        move,
        origin=lambda desk, _: by_name(desk, previews.origins(desk)),
        to=lambda d, filled: by_name(d, previews.destinations(d, place(d, filled("origin")))),
    )


def _march(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Siege war: send units to a far hex: they walk on each turn")
    )
    @app_commands.describe(origin=_HEX, to=marked("Where they are bound"), units=_UNITS)
    async def march(
        interaction: discord.Interaction, origin: Text, to: Text, units: Text = ""
    ) -> None:
        await dispatcher.give(
            interaction, WAR_DESK, lambda d: typed_orders.send(d, origin, to, units)
        )

    return suggest_with(
        dispatcher,
        WAR_DESK,
        march,
        origin=lambda desk, _: by_name(desk, far_panel.stacks(desk)),
        to=lambda d, filled: by_name(d, far_panel.goals(d, place(d, filled("origin")))),
    )


def _repeat(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Siege war: recruit now, and again in every turn"))
    @app_commands.describe(
        at=_HEX, unit=marked("Which unit"), count=marked("How many a turn; all you can if left out")
    )
    async def repeat(
        interaction: discord.Interaction,
        at: Text,
        unit: Text,
        count: app_commands.Range[int, 1, _MOST_RECRUITS] | None = None,
    ) -> None:
        await dispatcher.give(
            interaction, WAR_DESK, lambda d: typed_orders.repeat(d, at, unit, count)
        )

    return suggest_with(
        dispatcher,
        WAR_DESK,
        repeat,
        at=lambda desk, _: by_name(desk, repeat_panel.sites(desk)),
        unit=lambda desk, _: typed_orders.units(desk),
    )


def _standing(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Siege war: see your standing marches and repeated recruits")
    )
    @app_commands.describe(now=marked("Carry them out now, and not as your turn ends"))
    async def standing(interaction: discord.Interaction, now: bool = False) -> None:
        def read(desk: Desk[War]) -> Panel | CarryOut:
            sequence.check_moment(desk.view, desk.seat)
            return CarryOut() if now else standing_panel.panel(desk)

        await dispatcher.give(interaction, WAR_DESK, read)

    return standing


def _resume(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Siege war: resume a march that has stopped"))
    @app_commands.describe(march=marked("Such as: C4 to D1. Leave it out if only one has stopped"))
    async def resume(interaction: discord.Interaction, march: Text = "") -> None:
        await dispatcher.give(interaction, WAR_DESK, lambda d: typed_orders.resume(d, march))

    return suggest_with(dispatcher, WAR_DESK, resume, march=lambda d, _: typed_orders.resumable(d))


def _cancel(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Siege war: cancel a standing march or a repeated recruit")
    )
    @app_commands.describe(order=marked("Such as: C4 to D1. Or: Soldier at D5"))
    async def cancel(interaction: discord.Interaction, order: Text) -> None:
        await dispatcher.give(interaction, WAR_DESK, lambda d: typed_orders.cancel(d, order))

    return suggest_with(
        dispatcher, WAR_DESK, cancel, order=lambda d, _: typed_orders.cancellable(d)
    )


def _charge(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Siege war, Riders: move one hex and attack at once"))
    @app_commands.describe(origin=_HEX, to=marked("A neighbour with spiders"), units=_UNITS)
    async def charge(
        interaction: discord.Interaction, origin: Text, to: Text, units: Text = ""
    ) -> None:
        await dispatcher.give(
            interaction, WAR_DESK, lambda d: typed_orders.charge(d, origin, to, units)
        )

    return suggest_with(
        dispatcher,
        WAR_DESK,
        charge,
        origin=lambda desk, _: typed_orders.charges(desk, None),
        to=lambda desk, filled: typed_orders.charges(desk, filled("origin")),
    )


def _recruit(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Siege war: recruit at a stronghold, a Village or a nest")
    )
    @app_commands.describe(
        at=_HEX, unit=marked("Which unit"), count=marked("How many; 1 if left out")
    )
    async def recruit(
        interaction: discord.Interaction,
        at: Text,
        unit: Text,
        count: app_commands.Range[int, 1, _MOST_RECRUITS] | None = None,
    ) -> None:
        await dispatcher.give(
            interaction, WAR_DESK, lambda d: typed_orders.recruit(d, at, unit, count)
        )

    return suggest_with(
        dispatcher,
        WAR_DESK,
        recruit,
        at=lambda desk, _: by_name(desk, previews.sites(desk)),
        unit=lambda desk, _: typed_orders.units(desk),
    )


def _swap(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Siege war, humans: swap several of one resource for 1 of another")
    )
    @app_commands.describe(give=marked("What you pay with"), take=marked("What you get 1 of"))
    async def swap(interaction: discord.Interaction, give: _Good, take: _Good) -> None:
        await dispatcher.give(
            interaction, WAR_DESK, lambda desk: Swap(Resource(give), Resource(take))
        )

    return swap


def _give(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Siege war, humans: give resources to an ally"))
    @app_commands.describe(
        ally=marked("Their faction or their name"),
        resource=marked("What to give"),
        amount=marked("How much"),
    )
    async def give(
        interaction: discord.Interaction,
        ally: Text,
        resource: _Good,
        amount: app_commands.Range[int, 1, 99],
    ) -> None:
        def read(desk: Desk[War]) -> Give:
            return Give(typed_orders.ally(desk, ally), Resource(resource), amount)

        await dispatcher.give(interaction, WAR_DESK, read)

    return suggest_with(
        dispatcher,
        WAR_DESK,
        give,
        ally=lambda d, _: typed_orders.allies(d),
    )


def _reroll(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Siege war, Chapel: use the Elixir at the start of a battle")
    )
    @app_commands.describe(dice=marked("The faces to roll again, such as: 1 2 2. Or: none"))
    async def reroll(interaction: discord.Interaction, dice: Text) -> None:
        await dispatcher.give(interaction, WAR_DESK, lambda desk: typed_orders.reroll(dice))

    return reroll
