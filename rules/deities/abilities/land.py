"""The abilities that change the tile on which a unit stands."""

from rules.core.text.phrases import Words, phrase, phrase_n
from rules.deities.abilities.act import Act
from rules.deities.abilities.case import Case
from rules.deities.abilities.record import Chosen, Told
from rules.deities.model.hindrances import Why
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.terrain import FERTILE, Terrain

_OPEN_LAND = FERTILE + Terrain.DESERT


class Bounty(Chosen):
    routine = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase(
            "Turns its desert to grassland, or grassland to garden, with a {percent}% chance.",
            percent=rules.bounty_chance,
        )

    def check(self, case: Case) -> None:
        case.need(case.terrain in Terrain.DESERT + Terrain.GRASSLAND, Why.CANNOT_IMPROVE)

    def apply(self, act: Act) -> None:
        if improved := act.play.chance(act.rules.bounty_chance):
            barren = act.world.terrain[act.tile] == Terrain.DESERT
            act.turn_into(Terrain.GRASSLAND if barren else Terrain.GARDEN)
        act.tell(int(improved), secret=not improved)

    def news(self, told: Told) -> Words:
        if told.amount:
            return phrase(
                "{user} blesses {place}, and the land improves.", user=told.user, place=told.place
            )
        return phrase(
            "{user} blesses {place}, but nothing comes of it.", user=told.user, place=told.place
        )


class RestoreTile(Chosen):
    routine = True
    obvious = True
    always_pays = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase_n(
            "Turns its desert into grassland in {count} turn.",
            "Turns its desert into grassland in {count} turns.",
            rules.restore_turns,
        )

    def check(self, case: Case) -> None:
        case.need(case.terrain == Terrain.DESERT, Why.NOT_DESERT)
        case.need(not case.unit.toil, Why.AT_WORK)

    def apply(self, act: Act) -> None:
        toil = act.unit.toil + 1
        act.become(toil=toil % act.rules.restore_turns)
        if toil == act.rules.restore_turns:
            act.turn_into(Terrain.GRASSLAND)
        act.tell(toil, secret=toil < act.rules.restore_turns)

    def news(self, told: Told) -> Words:
        if not (left := told.rules.restore_turns - told.amount):
            return phrase(
                "{user} has restored {place} to grassland.", user=told.user, place=told.place
            )
        return phrase_n(
            "{user} needs {count} more turn to restore {place}.",
            "{user} needs {count} more turns to restore {place}.",
            left,
            user=told.user,
            place=told.place,
        )


class Consecrate(Chosen):
    changes_land = True
    saved_for = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase(
            "Raises a shrine on open land in the heartland, not in a city, towards Ascension."
        )

    def check(self, case: Case) -> None:
        in_heartland = case.survey.heartland >> case.tile & 1
        case.need(in_heartland and case.terrain in _OPEN_LAND, Why.NO_GROUND_FOR_SHRINE)

    def apply(self, act: Act) -> None:
        act.turn_into(Terrain.SHRINE)
        act.tell()

    def news(self, told: Told) -> Words:
        return phrase("{user} raises a shrine at {place}.", user=told.user, place=told.place)

    def caption(self, place: Words) -> Words:
        return phrase("A shrine rises at {place}", place=place)


class CreateDemonGateway(Chosen):
    changes_land = True
    saved_for = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("Opens a gateway where it stands. Each demon eats a unit there.")

    def check(self, case: Case) -> None:
        case.need(case.terrain in _OPEN_LAND, Why.NO_GROUND_FOR_GATEWAY)

    def apply(self, act: Act) -> None:
        act.world.gateways[act.tile] = act.army.owner
        act.turn_into(Terrain.GATEWAY)
        act.tell()

    def news(self, told: Told) -> Words:
        return phrase(
            "{user} opens a demonic gateway at {place}.", user=told.user, place=told.place
        )

    def caption(self, place: Words) -> Words:
        return phrase("A gateway opens at {place}", place=place)


class CloseDemonicGateway(Chosen):
    changes_land = True
    obvious = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("Closes the gateway that it stands on.")

    def check(self, case: Case) -> None:
        case.need(case.terrain == Terrain.GATEWAY, Why.NOT_ON_GATEWAY)

    def apply(self, act: Act) -> None:
        del act.world.gateways[act.tile]
        act.turn_into(Terrain.DESERT)
        act.tell()

    def news(self, told: Told) -> Words:
        return phrase("{user} closes the gateway at {place}.", user=told.user, place=told.place)

    def caption(self, place: Words) -> Words:
        return phrase("A gateway closes at {place}", place=place)
