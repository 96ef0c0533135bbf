"""Leagues: those that are over, one from its founding on, and some in their last rounds."""

from bot.chat.address import ClearLeague, Sure
from bot.chat.club import routes
from bot.club.leagues import pairing
from storage.club import leagues
from storage.club.seasons import Format
from tests.harness.playing import resign
from tests.tools.benchmark import seasons
from tests.tools.benchmark.scenes.lobbies import pack_file

_SURE = (Sure(),)


async def _stored(bench, season):
    league = await leagues.create(bench.database, bench.server.guild.id, season)
    await bench.sweep()
    return league.id


async def past_seasons(bench, history, samples):
    regular, moderator, here = history.regular, bench.organiser, bench.server.channel
    await regular.slash("league list")
    await regular.follow(here, routes.LeaguesFrom(bench.rng.randrange(50)))
    for name in (
        "join",
        "table",
        "rules",
        "export",
        "start",
        "cancel",
        "next",
        "withdraw",
        "correct",
    ):
        await regular.suggestions(f"league {name}", "league", here)
    for name in ("table", "rules", "export"):
        await regular.slash(f"league {name}", league="Cup 0")
    for league in history.league_ids[-3:]:
        pages = routes.TableOf(league), routes.TablePage(league, 1), routes.LeagueRules(league)
        await moderator.follow(here, *pages, routes.LeagueExport(league))
    await moderator.slash("league correct", league=f"#{league}")
    choosing = (
        routes.ResultsPage(league, 1),
        routes.ResultsOf(league, 1),
        routes.ResultOf(league, 0, 0),
    )
    await moderator.follow(here, *choosing, routes.NewResult(league, 0, 0, "11"))
    await moderator.follow(here, routes.NewResult(league, 0, 0, "11", _SURE))
    await moderator.slash("league next", league=f"#{league}")
    following = await bench.services.leagues.season_after(bench.services.leagues.by_id(league))
    await moderator.follow(
        here, routes.CancelLeague(following.id, _SURE), routes.NextSeason(league)
    )


async def a_swiss(bench, history, samples):
    moderator, here = bench.organiser, bench.channel()
    await moderator.suggestions("league new", "pace", here)
    await moderator.suggestions("league new", "saved_pack", here)
    await moderator.slash(
        "league new", here, name="Open", game="siege", format="swiss", pack=pack_file("siege")
    )
    [(league,)] = bench.database.look_up("SELECT max(id) FROM leagues")
    first, second, *others = history.members[: history.size.entrants]
    await first.slash("league join", here)
    await first.slash("league withdraw", here)
    await first.follow(here, routes.Withdraw(league, 0, _SURE), routes.SignUp(league))
    await moderator.slash("club games", here)
    for member in [second, *others[1:]]:
        await member.follow(here, routes.SignUp(league))
    await moderator.slash("league start", here)
    await moderator.follow(here, routes.StartLeague(league, _SURE))
    await first.slash("league table", here)
    await moderator.slash("league cancel", here)


async def a_round_robins_last_round(bench, history, samples):
    players, here = {m.id: m for m in history.members[: history.size.entrants]}, bench.channel()
    season = seasons.signing_up("Marathon", Format.ROUND_ROBIN, here.id, players)
    await _stored(bench, seasons.after_rounds(season, pairing.rounds(season) - 1, bench.rng))
    thread = bench.rng.choice(bench.server.threads(here))
    player = players[(await bench.server.table(thread)).seats[0].user_id]
    await player.slash("game status", thread)
    await player.slash("league table", thread)
    await resign(player, thread)
    await player.slash("league list", here)


async def tables_of_four(bench, history, samples):
    players, here = [m.id for m in history.members[: history.size.entrants]], bench.channel()
    season = seasons.signing_up("Fours", Format.SWISS, here.id, players, seats=4)
    league = await _stored(bench, seasons.finished(season, bench.rng))
    await bench.organiser.follow(here, routes.NextPlace(league, 0, 0, "0000", (1,)))
    await leagues.erase_people(bench.database, league)
    await bench.organiser.follow(here, ClearLeague(league, _SURE))


SCENES = [past_seasons, a_swiss, a_round_robins_last_round, tables_of_four]
