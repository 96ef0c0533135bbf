"""The slash commands of Antares."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands

from bot.chat.controls import Command, Desk, Dispatcher, Text
from bot.chat.games.antares import (
    order_panel,
    plan_panel,
    presets_panel,
    set_up_panel,
    suggestions,
    typed_orders,
    typed_plans,
)
from bot.chat.games.antares.routes import Drop, OpenPlan, OpenPresets, OpenStanding
from bot.chat.messages import arguments
from bot.chat.messages.suggestions import suggest_with
from bot.chat.routes import Route
from rules.antares.game import ANTARES
from rules.antares.model.actions import (
    AntaresReason,
    ChoosePriority,
    Order,
    Pass,
    Priority,
    SetPriority,
    SetStanding,
    StandingReaction,
)
from rules.antares.model.state import Phase, Skirmish
from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, marked, phrase

_UNIT = marked("Your unit, by letter, name or hex")
_ORDERS = {
    Order.ENGAGE: phrase("engage"),
    Order.MANOEUVRE: phrase("manoeuvre"),
    Order.REST: phrase("rest"),
    Order.REGROUP: phrase("regroup"),
    Order.SUPPORT: phrase("support"),
}
_PRIORITIES = {
    Priority.FIRST: phrase("first"),
    Priority.SECOND: phrase("second"),
    Priority.ASK: phrase("ask"),
}
_STANDINGS = {each: each.label for each in StandingReaction}


def antares_commands(dispatcher: Dispatcher) -> list[Command]:
    makers = (_force, _deploy, _order, _pass, _plan, _react, _target, _reactions, _priority)
    return [make(dispatcher) for make in makers]


def _choices(names: Mapping[Any, Words]) -> list[app_commands.Choice[str]]:
    return [arguments.choice(name, each.value) for each, name in names.items()]


def _force(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Antares: choose your force, in secret"))
    @app_commands.describe(
        units=marked("A ready-made force, or a list such as: 3 rifles, scouts, drone")
    )
    async def force(interaction: discord.Interaction, units: Text) -> None:
        await dispatcher.give(
            interaction, ANTARES.id, lambda desk: typed_orders.muster(desk, units)
        )

    return suggest_with(dispatcher, ANTARES.id, force, units=suggestions.ready_made)


def _deploy(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Antares: place a unit, or with no options confirm them all")
    )
    @app_commands.describe(unit=_UNIT, at=marked("A hex in your first two rows"))
    async def deploy(interaction: discord.Interaction, unit: Text = "", at: Text = "") -> None:
        def read(desk: Desk[Skirmish]) -> object:
            meant = typed_orders.deploy(desk, unit, at)
            return set_up_panel.follow(desk, meant) if isinstance(meant, Route) else meant

        await dispatcher.give(interaction, ANTARES.id, read)

    return suggest_with(
        dispatcher, ANTARES.id, deploy, unit=suggestions.to_deploy, at=suggestions.zone
    )


def _order(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Antares: give a unit this combat turn's action"))
    @app_commands.describe(
        unit=_UNIT,
        action=marked("If left out: engage with a target, manoeuvre with only a hex"),
        to=marked("The hex where its move ends, or: off"),
        target=marked("The enemy to shoot or fight"),
    )
    @app_commands.choices(action=_choices(_ORDERS))
    async def order(
        interaction: discord.Interaction,
        unit: Text,
        action: str = "",
        to: Text = "",
        target: Text = "",
    ) -> None:
        def read(desk: Desk[Skirmish]) -> object:
            meant = typed_orders.order(desk, unit, action, to, target)
            return order_panel.follow(desk, meant) if isinstance(meant, Route) else meant

        await dispatcher.give(interaction, ANTARES.id, read)

    offers = {"unit": suggestions.to_order, "to": suggestions.places, "target": suggestions.targets}
    return suggest_with(dispatcher, ANTARES.id, order, **offers)


def _pass(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        name="pass", description=marked("Antares: pass, or keep a support for later")
    )
    async def pass_(interaction: discord.Interaction) -> None:
        await dispatcher.give(interaction, ANTARES.id, lambda desk: Pass())

    return pass_


def _plan(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Antares: line up your next turns in secret, at any time")
    )
    @app_commands.describe(
        orders=marked("Such as: A engage H5 attack S, B manoeuvre J7, C rest. Or: none"),
        intents=marked("For the turns after those, such as: rest, advance, shoot. Or: none"),
        stay=marked("The units that no intent moves, such as: A, C. Or: none"),
        drop=marked("Drop your plan instead"),
    )
    async def plan(
        interaction: discord.Interaction,
        orders: Text = "",
        intents: Text = "",
        stay: Text = "",
        drop: bool = False,
    ) -> None:
        def read(desk: Desk[Skirmish]) -> object:
            if not (orders or intents or stay):
                return plan_panel.follow(desk, Drop() if drop else OpenPlan())
            if drop:
                message = phrase("Either drop your plan or give a new one.")
                raise Refusal(AntaresReason.BAD_PLAN, message)
            return plan_panel.editor(desk, typed_plans.plan(desk, orders, intents, stay))

        await dispatcher.give(interaction, ANTARES.id, read)

    return suggest_with(
        dispatcher,
        ANTARES.id,
        plan,
        orders=typed_plans.next_orders,
        intents=typed_plans.some_intents,
        stay=typed_plans.staying,
    )


def _react(dispatcher: Dispatcher) -> Command:
    @app_commands.command(description=marked("Antares: answer for all your units that were asked"))
    @app_commands.describe(answers=marked("Such as: S return fire, T withdraw C9. Or: none"))
    async def react(interaction: discord.Interaction, answers: Text) -> None:
        await dispatcher.give(
            interaction, ANTARES.id, lambda desk: typed_orders.react(desk, answers)
        )

    return suggest_with(dispatcher, ANTARES.id, react, answers=suggestions.answers)


def _target(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Antares: pick a new target after the enemy has withdrawn")
    )
    @app_commands.describe(unit=marked("The enemy unit, or: none"))
    async def target(interaction: discord.Interaction, unit: Text) -> None:
        await dispatcher.give(
            interaction, ANTARES.id, lambda desk: typed_orders.retarget(desk, unit)
        )

    return suggest_with(dispatcher, ANTARES.id, target, unit=suggestions.new_targets)


def _reactions(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Antares: see or change your standing reactions, at any time")
    )
    @app_commands.describe(
        standing=marked("How to react"), unit=marked("One unit; leave it out for all")
    )
    @app_commands.choices(standing=_choices(_STANDINGS))
    async def reactions(
        interaction: discord.Interaction, standing: str = "", unit: Text = ""
    ) -> None:
        def read(desk: Desk[Skirmish]) -> object:
            letter = typed_orders.one_or_all(desk, unit)
            if not standing:
                return presets_panel.follow(desk, OpenStanding(letter) if letter else OpenPresets())
            return SetStanding(letter, StandingReaction(standing))

        await dispatcher.give(interaction, ANTARES.id, read)

    return suggest_with(dispatcher, ANTARES.id, reactions, unit=suggestions.units)


def _priority(dispatcher: Dispatcher) -> Command:
    @app_commands.command(
        description=marked("Antares: go first or second: now if asked, or else from now on")
    )
    @app_commands.describe(choice=marked("What to do on winning priority"))
    @app_commands.choices(choice=_choices(_PRIORITIES))
    async def priority(interaction: discord.Interaction, choice: str) -> None:
        def read(desk: Desk[Skirmish]) -> object:
            asked = desk.view.phase is Phase.PRIORITY and desk.view.acting == desk.seat
            if asked and choice != Priority.ASK:
                return ChoosePriority(first=choice == Priority.FIRST)
            return SetPriority(Priority(choice))

        await dispatcher.give(interaction, ANTARES.id, read)

    return priority
