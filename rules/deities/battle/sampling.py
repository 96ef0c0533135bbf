"""The chance in a battle by ranks as a question, so that a worker can fight its samples."""

from msgspec import Struct

from rules.core.questions import ask
from rules.core.ruleset import RulesetId
from rules.deities.battle import odds
from rules.deities.model.ruleset import RULESETS
from rules.deities.model.units import Unit
from rules.siege.battle.chance import Count


class Sampling(Struct, frozen=True, cache_hash=True):
    """A matchup that names its rules, and so stays equal to itself in another process."""

    ruleset: RulesetId
    attackers: tuple[Unit, ...]
    defenders: tuple[Unit, ...]
    bonus: int
    faith: tuple[int, int]
    barren: tuple[bool, bool]
    samples: int

    def guess(self) -> Count:
        return Count()

    def improve(self, answer: Count) -> Count:
        sides = self.attackers, self.defenders, self.bonus, self.faith, self.barren
        share = odds.chance(odds.Matchup(RULESETS[self.ruleset], *sides), self.samples)
        return Count(share, 0, settled=True)

    def is_settled(self, answer: Count) -> bool:
        return answer.settled


def sampled(matchup: odds.Matchup, samples: int) -> Count:
    """Ask for `odds.chance`. Keep the samples to some hundredths of a second."""
    sides = matchup.attackers, matchup.defenders, matchup.bonus, matchup.faith, matchup.barren
    return ask(Sampling(matchup.rules.id, *sides, samples))
