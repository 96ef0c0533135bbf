"""What the tutorials of Deities and the Campaign say."""

from bot.chat.controls import Tutorial
from rules.deities.by_hand.state import Method
from rules.deities.options import CAMPAIGN
from rules.deities.orders.army_orders import settler_in
from rules.deities.world.state import Army
from rules.deities.world.survey import Survey

TUTORIALS = {
    "deities": Tutorial(
        {"rounds": "3"},
        "Welcome to Deities. After three rounds the best score wins, and cities and land make the "
        "score. Press **Take turn**.",
        "A full game has 25 rounds and up to six players: time for great cities and miracles.",
    ),
    CAMPAIGN.id: Tutorial(
        {"rounds": "1"},
        "Welcome to the Campaign: Deities, with the close battles fought by hand. This is one "
        "round with one battle. Press **Take turn**.",
        "A full Campaign has 15 rounds. **Auto-battle** leaves the battles that bore you to the "
        "computer.",
    ),
}

SIDES = "Either will do. **Good** is the easier to begin with."
AGREEING = "Press **Dice**. A skirmish is a small game of Antares, and has a tutorial of its own."
BATTLE = "Each side stood in two rows and traded blows. Hurt units heal a little every turn."
CITY = "A city builds one thing at a time. Have it build a **Settler**, for one more city."


def briefing(survey: Survey) -> str:
    if survey.round == 1:
        return "A turn opens with the news. The blue button leads through all that needs an order."
    return "Land gave you mana, which buys units. Citizens gave you faith, for miracles." * (
        survey.round == 2
    )


def army(survey: Survey, army: Army, *, can_attack: bool) -> str:
    if survey.round > 1:
        return ""
    if can_attack and not any(unit.kind.deity for unit in army.units):
        return "An enemy is in reach. The green button attacks, and shows your chance to win."
    if survey.terms.battles is not Method.RANKS:
        return "That was the battle. Press **End turn…**, or try the rest: it is as in Deities."
    if settler_in(army):
        return "A Settler becomes a city. Send it to the suggested site, and it goes by itself."
    return "You own the land that you walk over. **Claim land** does that, turn after turn."


def closing(survey: Survey) -> str:
    if survey.round == 1:
        return "Press **End turn**. Your orders carry on by themselves in later turns."
    return "To spend your mana, open a city and buy a unit. Then end the turn." * (
        survey.round == 2
    )
