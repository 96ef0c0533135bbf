"""Prayer, and the abilities by which good brings help from above."""

from rules.core.text.phrases import Words, phrase
from rules.deities.abilities.act import Act
from rules.deities.abilities.case import Case
from rules.deities.abilities.record import Chosen, Told
from rules.deities.model.cities import Holding
from rules.deities.model.hindrances import Why
from rules.deities.model.kinds import DEITIES, Side
from rules.deities.model.ruleset import DeitiesRuleset


class Pray(Chosen):
    routine = True
    obvious = True
    reminded = True
    saved_for = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase(
            "In a Temple, gains 1 morale, up to {limit}, for {faith} faith times its morale.",
            limit=rules.prayer_limit,
            faith=rules.prayer_faith,
        )

    def check(self, case: Case) -> None:
        city = case.survey.city_at(case.tile)
        in_temple = city and case.survey.is_friend(city.owner) and Holding.TEMPLE in city.holdings
        case.need(in_temple, Why.NO_TEMPLE)
        limit = case.survey.rules.prayer_limit
        case.need(case.unit.morale < limit, Why.PRAYER_LIMIT, available=limit)

    def apply(self, act: Act) -> None:
        act.become(morale=act.unit.morale + 1)
        act.tell(act.unit.morale + 1, secret=act.unit.stealthy)

    def news(self, told: Told) -> Words:
        return phrase(
            "{user} prays in {place} and reaches morale {amount}.",
            user=told.user,
            place=told.place,
            amount=told.amount,
        )


class SummonArchon(Chosen):
    obvious = True
    reminded = True
    saved_for = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("An Archon joins you.")

    def check(self, case: Case) -> None:
        case.need_room_for_one()

    def apply(self, act: Act) -> None:
        act.bring("archon")
        act.tell()

    def news(self, told: Told) -> Words:
        return phrase("{user} summons an Archon at {place}.", user=told.user, place=told.place)


class VirginBirth(Chosen):
    obvious = True
    reminded = True
    always_pays = True
    saved_for = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("A Holy Virgin bears your dead deity, and becomes a Blessed Mother.")

    def check(self, case: Case) -> None:
        case.need_dead_deity()
        case.need_room_for_one()

    def apply(self, act: Act) -> None:
        act.become(sheet=act.rules.sheet("blessed-mother"))
        act.bring(DEITIES[Side.GOOD])
        act.tell()

    def news(self, told: Told) -> Words:
        return phrase(
            "{user} bears the Good Deity anew at {place}.", user=told.user, place=told.place
        )

    def headline(self, player: str) -> Words:
        return phrase("{player}'s Good Deity is reborn", player=player)
