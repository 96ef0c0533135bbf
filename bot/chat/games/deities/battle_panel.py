"""A battle by hand. The dice and the table are played on the panels of Siege and Antares."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat.controls import Desk, Panel
from bot.chat.games.antares import controls as antares
from bot.chat.games.antares import order_panel, plan_panel
from bot.chat.games.battles import panels as battles
from bot.chat.games.battles.panels import BattleOptions
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.routes.realm import FightBy
from bot.chat.games.siege import battle_panel
from bot.chat.routes import Path, Root, Route
from bot.chat.widgets import Button, Offer, Tone
from render.artist import Detail
from render.deities.artist import ARTIST
from render.deities.pictures.maps import close_up
from render.deities.text import miracles
from render.deities.text.engagements import blows, skirmish_events
from render.deities.text.narration import narrate
from render.deities.text.warnings import in_reach
from render.deities.text.words import (
    labels,
    place_name,
    roll_call,
    sentences,
    terrain_name,
)
from render.language.words import tr, tr_c, tr_n
from rules.antares.model.actions import ArmPlan, ByPlan
from rules.antares.model.events import Acted, Noted, Passed, Who
from rules.antares.model.state import Skirmish
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import (
    phrase,
)
from rules.deities.campaign import fighting
from rules.deities.model.actions import Agree, InBattle
from rules.deities.model.engagement import Engagement, Method
from rules.deities.model.events import Fought, Joined, Skirmished
from rules.deities.model.grid import Tile
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView
from rules.siege.battle.state import Battle


def dice(desk: Desk[WorldView]) -> Desk[Battle]:
    if (battle := desk.view.world.battle) is None or battle.dice is None:
        raise Refusal(Reason.NOT_NOW, phrase("You are in no battle with dice. Try `/turn`."))
    return desk.within(battle.dice, battle.command)


def skirmish(desk: Desk[WorldView]) -> Desk[Skirmish]:
    if (battle := desk.view.world.battle) is None or battle.skirmish is None:
        raise Refusal(
            Reason.NOT_NOW, phrase("That command is for a skirmish, and you are in none.")
        )
    inner = desk.within(battle.skirmish, battle.command)
    return replace(inner, news=skirmish_events(desk.news), latest=skirmish_events(desk.latest))


def battle_options(desk: Desk[Any]) -> Desk[BattleOptions]:
    world = desk.view.world
    if world.terms.battles is Method.RANKS:
        raise Refusal(Reason.NOT_NOW, phrase("In this game every battle goes by ranks."))
    return replace(desk, view=BattleOptions(world.civs[desk.seat].delegation, _retreats(desk)))


def in_public(view: WorldView) -> bool:
    battle = view.world.battle
    return battle is not None and battle.dice is not None and battle.loser is None


def follow(desk: Desk[WorldView], battle: Engagement, route: Route) -> Panel | InBattle:
    """Return what a route leads to for one of the two commanders."""
    reached = _follow(desk, battle, route)
    opening = isinstance(route, Root) and not desk.latest
    if not (isinstance(reached, Panel) and opening and desk.view.world.terms.fog):
        return reached
    # Under fog no post has told what happened.
    ended = [news for news in desk.news if isinstance(news.fact, Fought)][-1:]
    joined = [news for news in desk.news if isinstance(news.fact, Joined) and news.fact.miracles]
    story = miracles.lines(desk.view.world.rules, battle.miracles if joined else (), desk.names)
    story += _latest_blows(desk, battle.command.side_of(desk.seat))
    story += narrate(desk.view, ended, desk.names) if battle.loser is not None else []
    return replace(reached, text="\n".join([*story, reached.text]))


def _latest_blows(desk: Desk[WorldView], side: int) -> list[str]:
    """In a skirmish, the lines begin with what the commander last did by hand."""
    start, planned = 0, False
    for place, news in enumerate(desk.news):
        match news.fact:
            case Skirmished((Noted(_, ByPlan()),)):
                planned = True
            case Skirmished((Noted(_, ArmPlan(at_once=True)),)):
                start = place
            case Skirmished((Acted(Who(seat)) | Passed(seat), *_)) if seat == side:
                start, planned = start if planned else place, False
    lines = blows(desk.view, desk.news[start:], desk.names)
    return [line for line in lines if not isinstance(line, Detail)]


def meanwhile(desk: Desk[WorldView]) -> Panel | None:
    battle = desk.view.world.battle
    if not (battle and battle.skirmish and desk.seat in battle.command.seats):
        return None
    inner = skirmish(desk)
    return None if battle.command.handed[inner.seat] else plan_panel.offer(inner)


def shortcuts(view: WorldView) -> list[Button[Path]]:
    battle = view.world.battle
    return (
        [order_panel.plan_button()] if battle and battle.skirmish and battle.loser is None else []
    )


def _follow(desk: Desk[WorldView], battle: Engagement, route: Route) -> Panel | InBattle:
    picture = partial(ARTIST.draw, desk.view, desk.news, desk.given_names)

    if refuges := _retreats(desk):
        land = partial(close_up, desk.view, battle.tile, desk.given_names)
        return battles.retreat_panel(place_name(desk.view, battle.tile), refuges, land)
    if battle.loser is not None:
        return Panel("", picture=picture)
    if battle.dice is not None:
        return battles.with_hand_over(battle_panel.for_side(dice(desk), route, picture))
    if battle.skirmish is not None:
        reached = antares.follow(skirmish(desk), route)
        assert isinstance(reached, Panel | InBattle)
        return battles.with_hand_over(reached)
    if not fighting.is_up(desk.view.world, battle, desk.seat):
        return battles.with_hand_over(Panel("", picture=picture))
    if isinstance(route, FightBy):
        return Agree(skirmish=route.method is Method.SKIRMISH)
    return _agreeing(desk, battle)


def _agreeing(desk: Desk[WorldView], battle: Engagement) -> Panel:
    rules, there = desk.view.world.rules, desk.view.world.armies_at(battle.tile)
    holders = roll_call(rules, (unit.type for army in there for unit in army.units))
    attacker, defender = (desk.names[seat] for seat in battle.command.seats)
    place = place_name(desk.view, battle.tile)
    lines = [
        f"### {tr('{player} attacks at {place}', player=attacker, place=place)}",
        tr("{player} holds it with {units}.", player=defender, units=holders)
        if holders
        else tr("{player} holds it with hidden units.", player=defender),
        sentences(
            tr("With **dice** each unit rolls one, hidden ones too. A strong unit's counts more.")
            if rules.by_hand
            else tr("With **dice** each unit rolls one, hidden ones too, so numbers count."),
            tr_n(
                "A **skirmish** is {count} game turn on a table, and needs you both to agree.",
                "A **skirmish** is {count} game turns on a table, and needs you both to agree.",
                rules.skirmish_turns,
            ),
        ),
    ]
    on_a_table = tr("Accept a skirmish") if battle.proposed else tr("Propose a skirmish")
    buttons = [
        Button(tr_c("way to fight", "Dice"), FightBy(Method.DICE).path, Tone.COMMIT),
        Button(on_a_table, FightBy(Method.SKIRMISH).path, Tone.COMMIT),
    ]
    picture = partial(close_up, desk.view, battle.tile, desk.given_names)
    panel = Panel("\n".join(lines), [buttons], picture=picture, lesson=lessons.agreeing())
    return battles.with_hand_over(panel)


def _retreats(desk: Desk[WorldView]) -> list[Offer[Tile]]:
    if (battle := desk.view.world.battle) is None:
        return []
    survey = previews.survey_of(desk)
    return [_refuge(survey, battle.tile, tile) for tile in battle.retreats]


def _refuge(survey: Survey, lost: Tile, tile: Tile) -> Offer[Tile]:
    threat = survey.worst_threat(tile)
    facts = labels(
        survey.grid.heading(lost, tile),
        terrain_name(survey.terrain[tile]),
        tr("Room for {number}", number=survey.room_at(tile)) if tile in survey.crowds else "",
        f"⚠ {in_reach(survey, threat)}" if threat else "",
    )
    return Offer(survey.grid.name(tile), tile, facts)
