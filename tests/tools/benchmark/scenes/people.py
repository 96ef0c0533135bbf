"""The hub, the reference, puzzles, and the commands about a person."""

from bot.chat import address
from bot.chat.address import Help, HelpPage, Verb
from bot.chat.club.routes import PostIn
from bot.chat.door.routes import AwayFor, BoardOf, HoursAhead
from bot.chat.features.lobby.missions import all_missions
from bot.chat.games.siege.puzzle.routes import AnotherPuzzle, ShareResult
from bot.chat.hub_routes import HubPage, Page, ReadIn, WaysToPlay
from bot.chat.mission_routes import MissionAfter, MissionBriefing, MissionList, MissionStart
from tests.harness.playing import onward


async def looking_around(bench, history, samples):
    regular, here = history.regular, bench.server.channel
    for command in (
        "play",
        "games",
        "stats",
        "privacy",
        "language",
        "rules",
        "tutorial",
        "club games",
    ):
        await regular.slash(command)
    await bench.organiser.slash("stats", player=regular.actor)
    await regular.slash("leaderboard", game="siege")
    pages = set(Page) - {Page.PLAY_NOW, Page.MAKE_HOME}
    await regular.follow(here, *map(HubPage, sorted(pages)), BoardOf("war"), address.OpenGames(6))
    await regular.follow(here, *map(HelpPage, Help), WaysToPlay("deities"))
    await bench.member().follow(here, *map(ReadIn, ("de", "es", "discord")))
    await bench.organiser.follow(here, PostIn("en"))


async def reference(bench, history, samples):
    reader, here = bench.member(), bench.channel()
    await reader.suggestions("rules", "topic", here)
    for game, kit in bench.services.kits.items():
        page = bench.rng.choice(list(kit.game.rulebook.pages().values()))
        await reader.slash("rules", here, topic=f"{kit.game.title}: {page.title}")
        await reader.follow(here, address.FirstRulesPage(game), address.RulesPage(game, page.id))


async def being_away(bench, history, samples):
    regular, here = history.regular, bench.server.channel
    await regular.suggestions("reminders", "zone", here)
    await regular.slash("reminders", zone=bench.rng.choice(["Lisbon", "Osaka", "Denver", "Pune"]))
    await regular.slash("away", days=bench.rng.randint(1, 14))
    await regular.follow(here, AwayFor(0), HoursAhead(bench.rng.randint(-11, 12)))


async def puzzles(bench, history, samples):
    solver, here = history.regular, bench.channel()
    puzzles = bench.services.puzzles
    today = puzzles.library.today()
    for number in (today, today + 1, -1):  # A running bot has made these ahead.
        await puzzles.library.puzzle(number)
    await solver.slash("puzzle", here)
    await solver.click(solver.panel(here), onward(solver.panel(here))[0].custom_id)
    while not (sitting := await puzzles.sitting(0, solver.id, today)).attempt.solved:
        wins = [branch.wins for branch in sitting.puzzle.after(sitting.attempt.line).branches]
        await puzzles.play(0, solver.id, sitting, wins.index(True))
    await solver.follow(here, ShareResult(today), AnotherPuzzle(), Verb.PUZZLE)


async def missions(bench, history, samples):
    player, here = bench.member(), bench.channel()
    ids = list(all_missions(bench.services.kits))
    await player.follow(here, Verb.MISSIONS, MissionList(0), MissionAfter(ids[0]))
    await player.follow(here, *map(MissionBriefing, ids))
    await player.follow(here, MissionStart(bench.rng.choice(ids)))


SCENES = [looking_around, reference, being_away, puzzles, missions]
