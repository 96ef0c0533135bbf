"""What a choice would bring about, in the few words that fit on a button."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.controls import Desk
from bot.chat.games.deities.items import item_id
from bot.chat.games.deities.routes.armies import (
    BoardCarrier,
    DoingDeed,
    UnloadHere,
    UseAt,
    UseHere,
    UseOn,
)
from bot.chat.routes import Route
from bot.chat.widgets import Offer
from render.deities.pictures.maps import close_up, whole_map
from render.deities.text import miracles
from render.deities.text.warnings import in_reach, meal
from render.deities.text.words import (
    amount_of,
    bearing,
    deed_name,
    labels,
    roll_call,
    sentences,
    terrain_name,
)
from render.language.numbers import percentage
from render.language.words import tr, tr_c, tr_n
from render.picture import Drawing
from rules.deities.battle import odds
from rules.deities.battle.sampling import sampled
from rules.deities.campaign import prospects
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Board, Deed, Item, Purse, Unload, Use
from rules.deities.model.armies import Army
from rules.deities.model.engagement import Method
from rules.deities.model.events import News
from rules.deities.model.grid import Tile, tiles
from rules.deities.model.kinds import UnitType
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.orders.city_orders import free_mana
from rules.deities.orders.deeds import free_faith
from rules.deities.orders.standing import rallies
from rules.deities.orders.ways import Ways, last_stop
from rules.deities.rulebook import ability_effect, holding_effect, summary
from rules.deities.turn.forecasts import Forecast
from rules.deities.world import production
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView
from rules.siege.battle.chance import Count

_FEWEST_SAMPLES, _UNITS_SAMPLED = 100, 2400


def survey_of(desk: Desk[WorldView]) -> Survey:
    return Survey(desk.view.world, desk.seat)


def own_map(desk: Desk[WorldView]) -> Drawing:
    return partial(whole_map, desk.view, (), desk.given_names)


def stock(survey: Survey, *incomes: int) -> str:
    """Return the mana and the faith that the seat can spend, with what each gains in a turn."""
    held = free_mana(survey), free_faith(survey)
    sums = [amount_of(purse, f"**{amount}**") for purse, amount in zip(Purse, held, strict=True)]
    if incomes:
        sums = [f"{each} (+{income})" for each, income in zip(sums, incomes, strict=True)]
    return labels(*sums)


def around(
    desk: Desk[WorldView],
    focus: Tile,
    army: Army | None = None,
    site: Tile | None = None,
    events: Sequence[News] = (),
) -> Drawing:
    """Return a close-up that shows the seat its dangers and its rally points."""
    survey = survey_of(desk)
    points = (survey.tile_of(place) for place in rallies.points(survey))
    return partial(
        close_up,
        desk.view,
        focus,
        desk.given_names,
        army,
        events,
        site,
        danger=tuple(tiles(survey.danger())),
        rallies=tuple(tile for tile in points if tile is not None),
    )


def _percent(matchup: odds.Matchup, count: Count) -> str:
    if odds.cannot_win(matchup):
        return tr("cannot win")
    if not count.settled:
        return str(count.words)
    return tr("under 1%") if count.share < 0.01 else percentage(min(round(100 * count.share), 99))


def _count(matchup: odds.Matchup, targets: int = 1) -> Count:
    if odds.cannot_win(matchup):
        return Count(0, 0, settled=True)
    units = len(matchup.attackers) + len(matchup.defenders)
    # A fast army has many targets on one panel, so each gets a smaller sample.
    crowd = max(1, min(targets, min(unit.kind.movement for unit in matchup.attackers) - 1))
    return sampled(matchup, max(_FEWEST_SAMPLES, _UNITS_SAMPLED // units // crowd))


class AttackOdds(NamedTuple):
    chance: float
    words: str
    with_dice: bool = False
    miracles: str = ""
    """What would be worked and paid for as a battle by hand opened."""


def attack_odds(survey: Survey, army: Army, tile: Tile) -> AttackOdds:
    """Give the chance in the kind of battle that it would be, or the lower of two."""
    ways, chances = Ways(survey, army), []
    origin = [army.tile, *ways.to(tile)][-2]
    ahead = prospects.prospect(survey, replace(army, tile=origin), tile)
    if ahead.by_ranks:
        targets = (ways.within(army.moves) & survey.enemy_tiles).bit_count()
        known = ahead.sampled
        count = _count(ahead.matchup, targets) if known is None else Count(known, 0, settled=True)
        words = _percent(ahead.matchup, count)
        if survey.terms.battles is not Method.RANKS:
            words = tr("{chance} by ranks", chance=words)
        chances.append(AttackOdds(count.share, words))
    if ahead.by_hand:
        count = prospects.with_dice(ahead.matchup)
        words, own = (
            tr("{chance} with dice", chance=count.words),
            prospects.own_miracles(ahead.matchup),
        )
        paid = miracles.with_price(survey.rules, own) if own else ""
        chances.append(AttackOdds(count.chance, words, with_dice=True, miracles=paid))
    if len(chances) == 1:
        return chances[0]
    # Translators: two chances, as in "40% by ranks, or 55% with dice".
    both = tr("{one}, or {other}", one=chances[0].words, other=chances[1].words)
    return min(chances)._replace(words=both)


def destination(survey: Survey, army: Army, tile: Tile, *, this_turn: bool = True) -> Offer[Tile]:
    grid, city = survey.grid, survey.city_at(tile)
    name = grid.name(tile) + (f" {city.name}" if city else "")
    if enemies := survey.enemy_units(tile):
        there = roll_call(survey.rules, (unit.type for unit in enemies))
        if not this_turn:
            return Offer(tr("March on {place}", place=name), tile, there)
        attack = attack_odds(survey, army, tile)
        label = tr("Attack {place}: {chance}", place=name, chance=attack.words)
        if city and army.flying:
            label = tr("Attack {city}'s guards: {chance}", city=city.name, chance=attack.words)
        paid = attack.miracles and tr("You work {miracles}", miracles=attack.miracles)
        grounded = tr("Air units cannot take a city") if city and army.flying else ""
        return Offer(label, tile, labels(there, paid, grounded))
    if survey.enemy_cities >> tile & 1:
        return Offer(tr_c("capture", "Take {place}", place=name), tile, tr("No defender in sight"))
    facts = [bearing(grid, army.tile, tile), terrain_name(survey.terrain[tile])]
    if (
        this_turn
        and army.moves > 1
        and (taken := _land_taken(survey, Ways(survey, army), tile)) > 1
    ):
        facts.append(tr_n("Takes {count} tile", "Takes {count} tiles", taken))
    elif survey.claimable >> tile & 1:
        facts.append(amount_of(Purse.MANA, f"+{survey.rules.mana_yield[survey.terrain[tile]]}"))
    if survey.is_own_gateway(tile):
        facts.append(tr("Its demon will eat a unit"))
    if threat := survey.worst_threat(tile):
        name = f"⚠ {name}"
        facts.append(in_reach(survey, threat))
    return Offer(name, tile, labels(*facts))


def _land_taken(survey: Survey, ways: Ways, tile: Tile) -> int:
    return sum(survey.claimable >> step & 1 for step in ways.to(tile))


def destinations(survey: Survey, army: Army, ways: Ways) -> list[Tile]:
    """Return this turn's reach: attacks, its neighbours, and then the ways that take most land."""
    grid, danger = survey.grid, survey.danger()

    def rank(tile: Tile) -> tuple[int, ...]:
        wanted = _land_taken(survey, ways, tile) + (survey.terrain[tile] == Terrain.UNEXPLORED)
        hostile, steps = ways.targets >> tile & 1, grid.distance(army.tile, tile)
        return -hostile, steps > 1, -wanted, danger >> tile & 1, -steps, tile % grid.width

    return sorted(tiles(ways.within(army.moves)), key=rank)


def deed_choice(view: WorldView, survey: Survey, army: Army, deed: Deed) -> Offer[Route]:
    label = deed_name(survey.rules, deed, survey.grid)
    if not isinstance(deed, Use):
        return Offer(
            label,
            deed_route(deed),
            tr("Passengers do not fight, and unloading ends their turn."),
        )
    unit = next(unit for unit in army.units if unit.id == deed.unit)
    effect = f"{unit.kind.label}: {ability_effect(survey.rules, deed.ability)}"
    if deed.victim is not None and deed.target is not None:
        assassins = [u for u in army.units if u.can(Ability.ASSASSINATE) and not u.spent]
        mark = deed.victim
        victim = Unit(
            survey.rules.sheet(mark.type), hp=mark.hp, level=mark.level, morale=mark.morale
        )
        duel = replace(odds.as_seen(survey, assassins, deed.target, [victim]), barren=(True, True))
        label += f": {_percent(duel, _count(duel))}"
        effect = tr(
            "It has {hp} of {level} HP, and morale {morale}.",
            hp=mark.hp,
            level=mark.level,
            morale=mark.morale,
        )
    if price := survey.rules.faith_cost(deed.ability, unit.morale):
        label += f" ({amount_of(Purse.FAITH, price)})"
    if deed.ability is Ability.CREATE_DEMON_GATEWAY:
        eaten = meal(view, survey, last_stop(survey, army))
        outside = survey.heartland and not survey.heartland >> last_stop(survey, army) & 1
        effect = sentences("⚠", eaten, tr("No Doom outside the heartland.") if outside else "")
    if enslaves_own(survey, deed):
        effect = sentences("⚠", tr("Your own city loses a citizen, who becomes a Slave."))
    return Offer(label, deed_route(deed), effect)


def enslaves_own(survey: Survey, deed: Deed) -> bool:
    """The rules allow that, since a Slave can be sacrificed or infested. It is seldom meant."""
    if not (isinstance(deed, Use) and deed.ability is Ability.CAPTURE_SLAVE):
        return False
    return any(city.tile == deed.target for city in survey.cities)


def deed_route(deed: Deed) -> DoingDeed:
    if isinstance(deed, Board):
        return BoardCarrier(deed.army, deed.carrier)
    if isinstance(deed, Unload):
        return UnloadHere(deed.army)
    user = deed.army, deed.ability, deed.unit
    if deed.target is None:
        return UseHere(*user)
    if (victim := deed.victim) is None:
        return UseAt(*user, deed.target)
    return UseOn(*user, deed.target, item_id(victim.type), victim.hp, victim.level, victim.morale)


def item_effect(rules: DeitiesRuleset, item: Item) -> str:
    holding = production.holding_of(item)
    return str(holding_effect(rules, holding) if holding else summary(rules.kind(item)))


def item_choice(forecast: Forecast, item: Item, earlier: Sequence[Item] = ()) -> Offer[Item]:
    name, turns = production.item_name(forecast.rules, item), forecast.turns_for([*earlier, item])
    label = tr_n("{item} ({count} turn)", "{item} ({count} turns)", turns, item=name)
    return Offer(label, item, item_effect(forecast.rules, item))


def purchase_choice(rules: DeitiesRuleset, unit: UnitType) -> Offer[UnitType]:
    sheet = rules.sheet(unit)
    label = f"{sheet.kind.label} ({amount_of(Purse.MANA, sheet.cost)})"
    return Offer(label, unit, item_effect(rules, unit))
