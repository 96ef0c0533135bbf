"""The odds with dice from a few playouts, where their values do not matter."""

from functools import cache

from msgspec.structs import replace

from rules.siege.battle.chance import Count, Matchup

_IMPROVE = Matchup.improve


@cache
def hasty(matchup):
    if not isinstance(matchup, Matchup):
        return matchup.improve(matchup.guess())
    matchup = replace(matchup, rough=True)
    count = matchup.guess()
    return count if count.settled else Count(_IMPROVE(matchup, count).share, 0, settled=True)
