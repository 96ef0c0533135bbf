"""`/language`: the language of what only one person sees."""

import discord
from discord import app_commands

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.controls import Command
from bot.chat.hub_routes import HubPage, Page, ReadIn
from bot.chat.messages.errors import answering
from bot.chat.messages.reply import Reply
from bot.chat.routes import Route
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Offer, menu_of
from render.language.catalogues import LANGUAGES, own_name
from render.language.current import language, speak
from render.language.words import tr
from rules.core.text.phrases import marked

_AS_DISCORD = "discord"


def language_command(services: Services) -> Command:
    @app_commands.command(name="language", description=marked("Choose the language of your panels"))
    async def language_(interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await show(services, reply)

    return language_


async def show(services: Services, reply: Reply) -> None:
    chosen = services.people.language(reply.person.id)
    offers: list[Offer[Route]] = [
        Offer(tr("The same as my Discord"), ReadIn(_AS_DISCORD), picked=chosen not in LANGUAGES),
        *(Offer(own_name(code), ReadIn(code), picked=code == chosen) for code in LANGUAGES),
    ]
    back = Button(tr("Back"), HubPage(Page.MORE).address)
    await reply.show(
        Message(
            prompt=tr("Your panels are in **{language}**.", language=own_name(language())),
            rows=[menu_of(tr("Language"), offers).under(Address(NO_TABLE, Verb.HUB)), [back]],
            footnote=tr(
                "So are the tutorials, missions and games in direct messages that you start. Other "
                "games post in their server's language."
            ),
        )
    )


async def choose(services: Services, reply: Reply, code: str) -> None:
    await reply.hold()
    chosen = code if code in LANGUAGES else None
    await services.people.set_language(reply.person.id, chosen)
    speak(chosen or reply.locale)
    await show(services, reply)
