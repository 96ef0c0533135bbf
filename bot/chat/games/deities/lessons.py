"""What the tutorials of Deities and the Campaign say."""

from collections.abc import Sequence

from bot.chat.controls import Desk, Tutorial
from bot.chat.routes import Path
from bot.chat.widgets import Menu, Row, Tone
from rules.deities.model.actions import Buy
from rules.deities.model.armies import Army
from rules.deities.model.cities import City
from rules.deities.model.engagement import Method
from rules.deities.model.events import Fought
from rules.deities.model.ruleset import RULESETS
from rules.deities.options import CAMPAIGN
from rules.deities.orders.choices import needs_order, purchases
from rules.deities.orders.ways import Ways
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_NEWEST = RULESETS.newest
TUTORIALS = {
    "deities": Tutorial(
        {"rounds": "3"},
        f"Welcome to Deities. After three rounds the best score wins: {_NEWEST.citizen_points} for "
        f"each citizen, {_NEWEST.tile_points} for each tile and {_NEWEST.holding_points} for each "
        "holding, such as a Temple. "
        "Press **Take turn**.",
        "A full game has up to 25 rounds and six players: time for miracles, pacts and treachery.",
    ),
    CAMPAIGN.id: Tutorial(
        {"rounds": "1"},
        "Welcome to the Campaign: Deities, with the close battles fought by hand. This is one "
        "round, with an enemy in reach. Press **Take turn**.",
        "A full Campaign has 15 rounds. **Auto-battle** leaves the battles that bore you to the "
        "computer.",
    ),
}

SIDES = "Either will do. **Good** is the easier to begin with."
AGREEING = "Press **Dice**. A skirmish is a small game of Antares, and has a tutorial of its own."
RALLYING = "Pick your strongest army. New soldiers will follow it wherever it goes."
_RALLY = "Set a **Rally point**, and new soldiers go there without being asked."
_FOUGHT = "That was the battle, and the rest is as in Deities. Press **End turn…**"


def battle(report: Fought) -> str:
    rows = "Melee units fight in the front row, and the others from the back. "
    return f"{rows if report.method is Method.RANKS else ''}Most hurt units heal every turn."


def city(survey: Survey, city: City) -> str:
    if survey.round > 1 or survey.terms.battles is not Method.RANKS:
        return ""
    if city.purchase is None and Buy(city.tile, "militia") in purchases(survey, city):
        return "Mana buys a unit at once. **Buy** one **Militia**, which can become a citizen."
    if city.queue:
        return ""
    return "A city also makes things, one at a time. Have it **Build** a **Militia**."


def market(survey: Survey, rows: Sequence[Row[Path]]) -> str:
    always = _button(rows, "every turn")
    if survey.terms.battles is not Method.RANKS or survey.round == 1 or not always:
        return "Press **Done**."
    if any(city.buys for city in survey.cities):
        return "Press **Done**."
    return f"Mana buys soldiers. Press **{always}**, and you need not come back for more."


def standing(survey: Survey) -> str:
    return _RALLY if survey.civ.rally is None else ""


def briefing(desk: Desk[WorldView], survey: Survey, rows: Sequence[Row[Path]]) -> str:
    if survey.terms.battles is not Method.RANKS and _has_fought(desk):
        return _FOUGHT
    if survey.round == 2:
        return "Land gave you mana, for units. Citizens gave you faith, for miracles."
    if survey.round == 1 and _button(rows, "Give orders"):
        return "A turn opens with the news. **Give orders** leads through all that needs one."
    return ""


def army(desk: Desk[WorldView], survey: Survey, army: Army, rows: Sequence[Row[Path]]) -> str:
    campaign = survey.terms.battles is not Method.RANKS
    if campaign and _has_fought(desk):
        return _FOUGHT
    if survey.round == 1 and _is_war_band(army) and _button(rows, "Attack"):
        return "An enemy is in reach. **Attack** it: the button shows your chance to win."
    if campaign:
        return _battle_awaits(survey, "**Realm** lets you open it.")
    if _button(rows, "Join City"):
        return (
            f"**Join City** makes a Militia a citizen, worth {survey.rules.citizen_points} points."
        )
    if survey.round > 1 or not needs_order(army):
        return ""
    if _button(rows, "Settle at"):
        return "A Settler becomes a city. **Settle** sends it to a good site, all by itself."
    if _button(rows, "Claim land"):
        return "You own the land that you walk over. **Claim land** does that, turn after turn."
    return ""


def closing(desk: Desk[WorldView], survey: Survey, *, may_buy: bool, can_rally: bool) -> str:
    unfought = survey.terms.battles is not Method.RANKS and not _has_fought(desk)
    if unfought and (tip := _battle_awaits(survey, "**Open an army** to send it.")):
        return tip
    if survey.round == survey.terms.rounds:
        return "**End turn** to finish the game."
    if survey.round == 1:
        return "Press **End turn**. Journeys and queues carry on by themselves in later turns."
    if survey.civ.rally is None and survey.terms.battles is Method.RANKS and can_rally:
        return _RALLY
    if may_buy:
        return "Press **End turn**. The mana that you have not spent keeps."
    return ""


def _button(rows: Sequence[Row[Path]], words: str) -> str:
    """Return the label of a button that invites a press and has these words, if there is one."""
    buttons = (button for row in rows if not isinstance(row, Menu) for button in row)
    return next((b.label for b in buttons if words in b.label and b.tone is not Tone.PLAIN), "")


def _has_fought(desk: Desk[WorldView]) -> bool:
    return any(isinstance(news.fact, Fought) for news in desk.news)


def _is_war_band(army: Army) -> bool:
    return all(unit.kind.attack and not unit.kind.deity for unit in army.units)


def _battle_awaits(survey: Survey, how: str) -> str:
    for band in filter(_is_war_band, survey.armies):
        if Ways(survey, band).within(band.moves) & survey.enemy_tiles:
            return f"You have yet to fight, and army {band.number} has an enemy in reach. {how}"
    return ""
