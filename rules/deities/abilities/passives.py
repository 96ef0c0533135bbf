"""The abilities that a unit simply has."""

from rules.core.text.phrases import Words, phrase, phrase_n
from rules.deities.abilities.record import Passive
from rules.deities.model.ruleset import DeitiesRuleset


class FastHealing(Passive):
    """Applied by `turn.healing`."""

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("Its army heals twice as fast.")


class MoraleBonus(Passive):
    """Applied by `model.forces`."""

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("Its army fights by ranks at +1 morale. Two bearers give no more.")


class Stealth(Passive):
    """Applied by `world.sight`."""

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("Only those with Stealth Sight can see it.")


class StealthSight(Passive):
    """Applied by `world.sight`."""

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase_n(
            "Sees stealth units within {count} tile.",
            "Sees stealth units within {count} tiles.",
            rules.stealth_sight,
        )


class TroopCarrier(Passive):
    """Applied by `orders.carrying`."""

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase_n(
            "Carries {count} land unit.", "Carries up to {count} land units.", rules.passengers
        )
