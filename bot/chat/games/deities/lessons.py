"""What the tutorials of Deities and the Campaign say. Each tip is given only where it holds."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import Self

from bot.chat.controls import Desk, Tutorial
from bot.chat.games.deities.routes.armies import MarchTo, SettleAt, UseHere
from bot.chat.routes import Route
from bot.chat.widgets import Button, Tone
from render.language.words import tr
from rules.core.text.phrases import phrase
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Buy, Stance
from rules.deities.model.armies import Army
from rules.deities.model.cities import City
from rules.deities.model.engagement import Method
from rules.deities.model.events import Fought
from rules.deities.model.ruleset import RULESETS
from rules.deities.model.units import Unit
from rules.deities.options import CAMPAIGN
from rules.deities.orders.choices import asking_cities, needs_order, purchases
from rules.deities.orders.ways import Ways
from rules.deities.world import mustering, production
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

TUTORIALS = {
    "deities": Tutorial(
        {"rounds": "3"},
        phrase(
            "Welcome to Deities. After three rounds the best score wins: {citizen} for each "
            "citizen, {tile} for each tile and {holding} for each holding, such as a Temple. "
            "Press **Take turn**.",
            citizen=RULESETS.newest.citizen_points,
            tile=RULESETS.newest.tile_points,
            holding=RULESETS.newest.holding_points,
        ),
        phrase(
            "A full game has up to 25 rounds and six players: time for miracles, pacts and "
            "treachery."
        ),
    ),
    CAMPAIGN.id: Tutorial(
        {"rounds": "2"},
        phrase(
            "Welcome to the Campaign: Deities, with the close battles fought by hand. In two "
            "rounds, fight one and outscore the enemy. Press **Take turn**."
        ),
        phrase(
            "A full Campaign has 15 rounds. **Auto-battle** leaves the battles that bore you to "
            "the computer."
        ),
    ),
}


class Tip(Enum):
    """What a lesson claims of the position."""

    RULE = auto()
    """Nothing: it states a rule, or names a button."""
    INCOME = auto()
    ORDERS_AWAIT = auto()
    BATTLE_OVER = auto()
    BY_RANKS = auto()
    ENEMY_IN_REACH = auto()
    YET_TO_FIGHT = auto()
    SETTLER = auto()
    MILITIA_JOINS = auto()
    MILITIA_ON_SALE = auto()
    SOLDIERS_FOLLOW = auto()
    NO_RALLY_POINT = auto()
    ALL_ORDERED = auto()
    LAST_TURN = auto()


class Lesson(str):
    """A tip's words, with what they claim and the army of which they claim it."""

    __slots__ = ("army", "tip")
    tip: Tip
    army: Army | None

    def __new__(cls, text: str, tip: Tip = Tip.RULE, army: Army | None = None) -> Self:
        lesson = super().__new__(cls, text)
        lesson.tip, lesson.army = tip, army
        return lesson


def sides() -> str:
    return Lesson(tr("Either will do. **Good** is the easier to begin with."))


def agreeing() -> str:
    return Lesson(
        tr("Press **Dice**. A skirmish is a small game of Antares, and has a tutorial of its own.")
    )


def battle(report: Fought) -> str:
    if report.method is not Method.RANKS:
        return Lesson(tr("Most hurt units heal every turn."))
    text = tr("Melee units fight in the front row, and the others from the back.")
    return Lesson(text, Tip.BY_RANKS)


def city(survey: Survey, city: City) -> str:
    if survey.round > 1:
        return ""
    if city.purchase is None and Buy(city.tile, "militia") in purchases(survey, city):
        text = tr("Mana buys a unit at once. **Buy** one **Militia**, which can become a citizen.")
        return Lesson(text, Tip.MILITIA_ON_SALE)
    if city.queue:
        return ""
    return Lesson(tr("A city also makes things, one at a time. Have it **Build** a **Militia**."))


def market(survey: Survey, repeating: Button[Route] | None) -> str:
    """`repeating` is the button that buys a unit every turn."""
    early = survey.round == 1 or _is_campaign(survey)
    if early or repeating is None or any(city.buys for city in survey.cities):
        return Lesson(tr("Press **Done**."))
    return Lesson(
        tr(
            "Mana buys soldiers. Press **{button}**, and you need not come back for more.",
            button=repeating.label,
        )
    )


def standing(survey: Survey) -> str:
    text = tr("Set a **Rally point**, and new soldiers go there without being asked.")
    return Lesson(text, Tip.NO_RALLY_POINT) if survey.civ.rally is None else ""


def rallying(survey: Survey) -> str:
    """Name the strongest army that every land soldier on sale could follow, if there is one."""
    sold = (
        u for city in survey.cities for u in production.for_sale(survey.rules, survey.civ, city)
    )
    recruits = (Unit.fresh(survey.rules, unit) for unit in set(sold))
    soldiers = [unit for unit in recruits if mustering.is_soldier(unit) and not unit.kind.flying]
    leaders = (
        army
        for army in survey.armies
        if _is_war_band(army) and all(mustering.can_follow(unit, army) for unit in soldiers)
    )
    if leader := max(leaders, key=lambda army: might(army.units), default=None):
        text = tr("Pick **Army {number}**. New land soldiers will follow it.", number=leader.number)
        return Lesson(text, Tip.SOLDIERS_FOLLOW, leader)
    return Lesson(tr("Pick a city or a tile. New soldiers will gather there."))


def briefing(desk: Desk[WorldView], survey: Survey) -> str:
    if _is_campaign(survey) and survey.round == 1 and _has_fought(desk):
        if not _orders_await(survey):
            return ""
        text = tr("That was the battle. Land and citizens score, so **Give orders** to the rest.")
        return Lesson(text, Tip.BATTLE_OVER)
    if survey.round == 2:
        text = tr("Land gave you mana, for units. Citizens gave you faith, for miracles.")
        return Lesson(text, Tip.INCOME)
    if survey.round == 1 and _orders_await(survey):
        text = tr("**Give orders** leads you through each army and city that needs one.")
        return Lesson(text, Tip.ORDERS_AWAIT)
    return ""


def army(
    desk: Desk[WorldView],
    survey: Survey,
    army: Army,
    buttons: Sequence[Button[Route]],
    stances: Collection[Stance],
) -> str:
    inviting = [button.to for button in buttons if button.tone is not Tone.PLAIN]
    attacks = (to for to in inviting if isinstance(to, MarchTo) and survey.enemy_units(to.tile))
    if survey.round == 1 and _is_war_band(army) and any(attacks):
        text = tr("An enemy is in reach. **Attack** it: the button shows your chance to win.")
        return Lesson(text, Tip.ENEMY_IN_REACH, army)
    if any(isinstance(to, UseHere) and to.ability is Ability.JOIN_CITY for to in inviting):
        points = survey.rules.citizen_points
        text = tr("**Join City** makes a Militia a citizen, who scores {points}.", points=points)
        return Lesson(text, Tip.MILITIA_JOINS, army)
    if not needs_order(army):
        return ""
    if survey.round == 1 and any(isinstance(to, SettleAt) for to in inviting):
        text = tr("A Settler becomes a city. **Settle** sends it to a good site, all by itself.")
        return Lesson(text, Tip.SETTLER, army)
    if Stance.CLAIMING in stances and _band_to_fight(desk, survey) != army:
        return Lesson(tr("You own the land that you walk over. **Claim land** does that for you."))
    return ""


def closing(desk: Desk[WorldView], survey: Survey) -> str:
    """The learner is told to end the turn only once every army and city has had its order."""
    if band := _band_to_fight(desk, survey):
        text = tr(
            "You have yet to fight, and army {number} has an enemy in reach. Pick it from "
            "**Armies**.",
            number=band.number,
        )
        return Lesson(text, Tip.YET_TO_FIGHT, band)
    if _orders_await(survey):
        return Lesson(
            tr("Not everybody has an order yet. Press **Give orders**."), Tip.ORDERS_AWAIT
        )
    if survey.round == survey.terms.rounds:
        return Lesson(tr("**End turn** to finish the game."), Tip.LAST_TURN)
    if survey.round == 1:
        text = tr("Press **End turn**. Journeys and queues carry on by themselves in later turns.")
        return Lesson(text, Tip.ALL_ORDERED)
    return standing(survey) or Lesson(
        tr("Press **End turn**. Mana that you have not spent keeps."), Tip.ALL_ORDERED
    )


def _is_campaign(survey: Survey) -> bool:
    return survey.terms.battles is not Method.RANKS


def _orders_await(survey: Survey) -> bool:
    return any(map(needs_order, survey.armies)) or bool(asking_cities(survey))


def _has_fought(desk: Desk[WorldView]) -> bool:
    return any(isinstance(news.fact, Fought) for news in desk.news)


def _is_war_band(army: Army) -> bool:
    return all(unit.kind.attack and not unit.can(Ability.PRAY) for unit in army.units)


def _band_to_fight(desk: Desk[WorldView], survey: Survey) -> Army | None:
    """Return an army that could still fight the battle of the Campaign's first round."""
    if not _is_campaign(survey) or survey.round > 1 or _has_fought(desk):
        return None
    bands = filter(_is_war_band, survey.armies)
    return next((b for b in bands if Ways(survey, b).within(b.moves) & survey.enemy_tiles), None)
