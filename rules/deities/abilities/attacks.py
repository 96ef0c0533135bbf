"""The abilities that strike a neighbouring tile."""

from rules.core.text.phrases import Words, joined, phrase, phrase_n
from rules.deities.abilities.act import Act
from rules.deities.abilities.case import Case
from rules.deities.abilities.record import Chosen, Told
from rules.deities.model.actions import Victim
from rules.deities.model.hindrances import Why
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.units import Unit
from rules.deities.world import cities, stacking
from rules.deities.world.survey import Survey


class Assassinate(Chosen):
    aimed = True
    picks_victim = True
    together = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("The army's assassins fight one chosen unit next to them, alone.")

    def check(self, case: Case) -> None:
        victim, there = case.use.victim, case.survey.enemy_units(case.tile)
        case.need(victim and any(unit.type == victim.type for unit in there), Why.NO_VICTIM)

    def apply(self, act: Act) -> None:
        wanted, eyes = act.use.victim, Survey(act.world, act.army.owner).eyes
        seen = [(army, u) for army in act.world.armies_at(act.tile) for u in eyes.seen_units(army)]
        # With sealed turns the victim may have been wounded since. Then its kind decides.
        victim = min(
            (member for member in seen if wanted and member[1].type == wanted.type),
            key=lambda m: (Victim(m[1].type, m[1].hp, m[1].level, m[1].morale) != wanted, m[1].hp),
        )
        act.strike(_comrades(act), victim)

    def news(self, told: Told) -> None:
        return None


class Bombard(Chosen):
    aimed = True
    together = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("Fires one volley at a neighbour, which only bombard units answer.")

    def check(self, case: Case) -> None:
        case.need_enemy()

    def apply(self, act: Act) -> None:
        gunners = _comrades(act)
        if act.world.armies_at(act.tile):
            act.strike(gunners, None)
            return
        for gunner in gunners:
            stacking.swap(act.world, act.army, gunner, gunner.ended())
        hits = sum(act.play.chance(act.rules.bombard_chance) for _ in gunners)
        lost = min(hits, act.world.cities[act.tile].citizens - 1)
        act.tell(lost)
        cities.lose_citizens(act.play, act.tile, lost)

    def news(self, told: Told) -> Words:
        if not told.amount:
            return phrase(
                "{user} bombards {place}, and kills nobody.", user=told.user, place=told.place
            )
        return phrase_n(
            "{user} bombards {place}, and kills {count} citizen.",
            "{user} bombards {place}, and kills {count} citizens.",
            told.amount,
            user=told.user,
            place=told.place,
        )


class InfectCity(Chosen):
    aimed = True
    saved_for = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase(
            "Kills each enemy on a tile next door with a {percent}% chance, and halves an unwalled "
            "city there.",
            percent=rules.plague_chance,
        )

    def check(self, case: Case) -> None:
        case.need_enemy()
        if case.survey.city_at(case.tile):
            case.need_unwalled_city()

    def apply(self, act: Act) -> None:
        armies, deadly = act.world.armies_at(act.tile), act.rules.plague_chance
        doomed = [
            (army, [unit for unit in stacking.with_passengers(army) if act.play.chance(deadly)])
            for army in armies
        ]
        city = act.world.cities.get(act.tile)
        lost = city.citizens // 2 if city else 0
        killed = [unit.type for army, dead in doomed for unit in dead if unit in army.units]
        aboard = [unit.type for army, dead in doomed for unit in dead if unit not in army.units]
        act.tell(lost, killed, aboard)
        for army, dead in doomed:
            stacking.remove(act.world, army, dead)
        if lost:
            cities.lose_citizens(act.play, act.tile, lost)

    def news(self, told: Told) -> Words:
        citizens = phrase_n("{count} citizen", "{count} citizens", told.amount)
        victims = joined(filter(None, [citizens if told.amount else "", told.killed]))
        if not victims:
            return phrase(
                "{user} brings plague to {place}, and nobody dies.",
                user=told.user,
                place=told.place,
            )
        return phrase(
            "{user} brings plague to {place}. The dead: {victims}.",
            user=told.user,
            place=told.place,
            victims=victims,
        )


def _comrades(act: Act) -> list[Unit]:
    able = (unit for unit in act.army.units if unit.can(act.use.ability))
    return [unit for unit in able if unit.id == act.unit.id or not unit.spent]
