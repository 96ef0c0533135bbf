"""Paying for a holding's labor with mana or with faith."""

from msgspec.structs import replace

from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.model.actions import Hurry, OrderReason, Purse
from rules.deities.model.cities import City
from rules.deities.orders.city_orders import LONGEST_QUEUE, QUEUE_IS_FULL, free_mana
from rules.deities.orders.deeds import free_faith
from rules.deities.world import production
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey


def lacking(survey: Survey, city: City) -> int:
    """Return the labor by which the city would fall short of a holding next turn."""
    rules = survey.rules
    return max(0, rules.holding_cost - city.labor - production.labor_rate(rules, city))


def price(survey: Survey, city: City, purse: Purse) -> int:
    if survey.rules.endings is None:
        raise Refusal(OrderReason.CANNOT_BUILD, phrase("In this game, no holding can be hurried."))
    return survey.rules.endings.hurry[purse] * lacking(survey, city)


def means(survey: Survey, purse: Purse) -> int:
    return free_mana(survey) if purse is Purse.MANA else free_faith(survey)


def check(survey: Survey, order: Hurry) -> City:
    city = survey.own_city(order.city)
    cost, free = price(survey, city, order.purse), means(survey, order.purse)
    if order.holding not in production.unbuilt(city):
        message = phrase(
            "Only a holding that {city} does not have yet can be hurried.", city=city.name
        )
        raise Refusal(OrderReason.CANNOT_BUILD, message)
    if not survey.turns_to_come:
        message = phrase("The game ends before it would be finished. What you have left is scored.")
        raise Refusal(OrderReason.LIMIT, message)
    if not cost:
        message = phrase(
            "{city} has the labor to finish a holding next turn already.", city=city.name
        )
        raise Refusal(OrderReason.LIMIT, message)
    if order.holding not in city.queue and len(city.queue) == LONGEST_QUEUE:
        raise Refusal(OrderReason.LIMIT, QUEUE_IS_FULL)
    if cost > free:
        if order.purse is Purse.MANA:
            message = phrase(
                "That takes {cost} mana, and you have {free} left.", cost=cost, free=free
            )
        else:
            message = phrase(
                "That takes {cost} faith, and you have {free} left.", cost=cost, free=free
            )
        raise Refusal(OrderReason.TOO_DEAR, message)
    return city


def hurry(play: Play, survey: Survey, order: Hurry) -> None:
    city, world = check(survey, order), play.world
    cost, civ = price(survey, city, order.purse), survey.civ
    if order.purse is Purse.MANA:
        world.amend(survey.seat, mana=civ.mana - cost)
    else:
        world.amend(survey.seat, faith=civ.faith - cost)
    queue = (order.holding, *(item for item in city.queue if item != order.holding))
    world.cities[city.tile] = replace(city, queue=queue, labor=city.labor + lacking(survey, city))
