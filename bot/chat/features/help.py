"""`/help`: how to begin, with the commands and the credits a tap away."""

import re
from importlib.resources import files

from bot.chat.address import NO_TABLE, Address, FirstRulesPage, Help, HelpPage, Verb
from bot.chat.catalogue import catalogue
from bot.chat.hub_routes import HubPage, Page
from bot.chat.messages.reply import Reply
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone, in_rows
from bot.settings import Policy
from bot.table.table import variant_of
from render.language.words import tr, tr_c
from rules.core.text.phrases import listed


def about_the_host(policy: Policy) -> str:
    report = tr("To report a problem, ask this server's moderators who hosts me.")
    if policy.contact:
        report = tr("To report a problem, write to my host: {contact}", contact=policy.contact)
    if not policy.privacy_url:
        return report
    link = tr("My host has a [privacy policy]({link}).", link=f"<{policy.privacy_url}>")
    return f"{link} {report}"


def first_page(services: Services) -> Message:
    kits, policy = services.kits, services.policy
    typed = [
        f"**{kits[id_].game.title}**: " + " ".join(f"`/{name}`" for name in names)
        for id_, names in services.game_commands.items()
    ]
    paragraphs = [
        "## Warpost\n"  # unshown
        + tr("Strategy games by post. I mention you when you are up."),
        tr(
            "**New here?** Press **Play**, or type `/play`. A tutorial teaches a game in five "
            "minutes."
        ),
        tr("**For a lobby**, run `/game new`, press **Join** or **Add computer**, then **Start**."),
        "\n".join([tr("The newest post's buttons are all you need. Or type:"), *typed]),
        f"{tr('`/privacy` says what I store.')} {about_the_host(policy)}",
    ]
    pages = [
        Button(tr("Play"), HubPage(Page.HUB).address, Tone.LEAD),
        Button(tr("Tutorial"), Address(NO_TABLE, Verb.TUTORIAL)),
        Button(tr("Games"), Address.of(NO_TABLE, HelpPage(Help.GAMES))),
        Button(tr("Commands"), Address.of(NO_TABLE, HelpPage(Help.COMMANDS))),
        Button(tr_c("acknowledgements", "Credits"), Address.of(NO_TABLE, HelpPage(Help.CREDITS))),
    ]
    rules = [
        Button(tr("{game} rules", game=kit.game.title), Address.of(NO_TABLE, FirstRulesPage(id_)))
        for id_, kit in kits.items()
    ]
    return Message(prompt="\n\n".join(paragraphs), rows=[pages, *in_rows(rules)])


async def turn_to(services: Services, reply: Reply, steps: Path) -> None:
    page = {Help.GAMES: _games, Help.COMMANDS: _commands, Help.CREDITS: _credits}
    await reply.tell(Message(prompt=page[HelpPage.read(steps).page](services)))


def _games(services: Services) -> str:
    return "\n".join(
        f"### {entry.title}\n{variant_of(entry.kit.game, entry.settings).pitch}"
        for entry in catalogue(services.kits).values()
    )


def _commands(services: Services) -> str:
    lines = [
        f"### {tr('In any game')}",
        tr("`/turn` opens your panel; `/hint` says what the computer would do"),
        tr("`/map` shows the position, and `/legend` explains its marks"),
        tr("`/map text:True` gives it in words, for a screen reader"),
        tr("`/rules` explains a topic or a unit"),
        tr("`/game status` says who is up"),
        tr("`/battle` leaves battles to the computer"),
        tr("`/game undo` takes a move back; `/game history` and `/luck` look back"),
        tr("`/game resign` concedes; `/game draw` and `/game abandon` end it by agreement"),
        f"### {tr('About you')}",
        tr("`/play` opens the hub, and `/puzzle` today's puzzle"),
        tr("`/games` lists your games; `/away` and `/reminders` keep them quiet"),
        tr("`/language` sets the language of your panels"),
        tr("`/stats` and `/leaderboard` show ratings"),
        f"### {tr('To find somebody')}",
        tr("`/club games` lists open lobbies, and `/club challenge` invites a friend"),
        tr("`/league` runs a season"),
    ]
    return "\n".join(lines)


def _credits(services: Services) -> str:
    designers = listed(kit.game.designer for kit in services.kits.values())
    lines = [
        f"### {tr_c('acknowledgements', 'Credits')}",
        tr("Unofficial, after designs by {designers}.", designers=designers),
        tr(
            "Icons by {authors} from [game-icons.net](<https://game-icons.net>), recoloured, "
            "under [CC BY 3.0](<https://creativecommons.org/licenses/by/3.0/>).",
            authors=listed(icon_authors()),
        ),
        tr("Font: Noto Sans (OFL 1.1)."),
    ]
    return "\n".join(lines)


def icon_authors() -> list[str]:
    """Read the icons' authors from the credits file, so that the two cannot differ."""
    text = files("render").joinpath("assets", "CREDITS.md").read_text("utf-8")  # unshown
    return re.findall(r"^- Icons made by (.+?):", text, re.MULTILINE)
