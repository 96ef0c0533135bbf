"""Seasons at any stage, with results that are drawn by lot."""

from msgspec.structs import replace

from bot.chat.catalogue import catalogue
from bot.club.leagues import course, duels, pairing
from bot.registry import GAMES
from bot.table.options import all_options
from rules.core.options import settle
from storage.club.seasons import Entrant, Format, Match, Season, Stage


def signing_up(name, format_, channel_id, users, seats=2):
    _, kit, settings = catalogue(GAMES)["siege" if seats == 2 else "deities"]
    settings = settle(all_options(kit.game), {"time": "1d"}, over=settings)
    entrants = tuple(Entrant(user, f"Player {user % 10**6}") for user in users)
    terms = name, channel_id, channel_id, kit.game.id, settings, format_, seats, 2, 64, 4e9
    return Season(*terms, entrants=entrants)


def after_rounds(season, rounds, rng):
    """A Swiss for two is paired as a round robin is, which is far quicker."""
    season = replace(season, stage=Stage.PLAYING, starts_at=1e9)
    for round_ in range(1, rounds + 1):
        groups = duels.round_robin(len(season.entrants), round_)
        if season.format is Format.KNOCKOUT or season.seats > 2:
            groups = pairing.next_round(season)
        places = (tuple(rng.sample(range(1, len(g) + 1), len(g))) for g in groups)
        new = (Match(round_, g, 1, p) for g, p in zip(groups, places, strict=True))
        season = replace(season, matches=(*season.matches, *new))
    return season


def finished(season, rng):
    return course.paired(after_rounds(season, pairing.rounds(season), rng))
