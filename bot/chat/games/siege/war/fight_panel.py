"""Between turns: the order of the battles, the Elixir, the dice and the retreat."""

from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.battles import panels as battles
from bot.chat.games.siege import battle_panel
from bot.chat.games.siege.war import previews
from bot.chat.games.siege.war.routes import FightAt, PickedDie, RerollFaces, RerollPicked, WarRoute
from bot.chat.widgets import Button, Offer, Tone, in_rows, menu_of
from render.language.words import tr
from render.siege.artist import ARTIST
from rules.siege.battle.computer import poor_dice
from rules.siege.war import sequence
from rules.siege.war.actions import OpenBattle, Reroll, WarAction
from rules.siege.war.state import Fight, War

_MOST_BUTTONS = 20
"""Any further battles come up as these are fought."""


def follow(desk: Desk[War], route: WarRoute) -> Panel | WarAction:
    war, fight = desk.view, desk.view.fight
    up = any(decision.seat == desk.seat for decision in sequence.pending(war))
    if fight is None and up:
        return OpenBattle(route.at) if isinstance(route, FightAt) else _battle_order(desk)
    if fight is None or desk.seat not in fight.command.seats:
        return Panel("", footer=[battles.settings_button()], picture=previews.picture(desk))
    if refuges := previews.retreats(desk):
        picture = previews.picture(desk, fight.at, [refuge.value for refuge in refuges])
        return battles.retreat_panel(war.board.grid.name(fight.at), refuges, picture)
    picture = partial(ARTIST.draw, war, desk.latest, desk.given_names)
    if fight.rerolling is None:
        inner = desk.within(fight.battle, fight.command)
        return battles.with_hand_over(battle_panel.for_side(inner, route, picture))
    if isinstance(route, RerollFaces):
        return Reroll(tuple(map(int, route.digits)))
    if isinstance(route, RerollPicked):
        return Reroll(tuple(die.face for die in route.dice))
    return battles.with_hand_over(_elixir(desk, fight) if up else Panel("", picture=picture))


def _battle_order(desk: Desk[War]) -> Panel:
    offers = previews.battles(desk)[:_MOST_BUTTONS]
    buttons = [Button(offer.label, FightAt(offer.value).path, Tone.COMMIT) for offer in offers]
    text, note = tr("Which battle comes next?"), tr("A side with nowhere to retreat is destroyed.")
    footer = [battles.settings_button()]
    return Panel(f"### {text}", in_rows(buttons), footer, previews.picture(desk), note)


def _elixir(desk: Desk[War], fight: Fight) -> Panel:
    hand = fight.battle.sides[fight.command.side_of(desk.seat)].hand
    buttons = [Button(previews.reroll(()), RerollPicked().path, Tone.COMMIT)]
    if poor := poor_dice(hand):
        reroll = RerollFaces("".join(map(str, poor)))
        buttons.insert(0, Button(previews.reroll(poor), reroll.path, Tone.COMMIT))
    dice = [Offer(f"🎲 {face}", RerollPicked((PickedDie(face, n),))) for n, face in enumerate(hand)]
    player = f"**{desk.names[desk.seat]}**"
    return Panel(
        tr("{player}, the Elixir lets you reroll any of your dice.", player=player),
        [buttons, menu_of(tr("Or pick the dice…"), dice, most=len(dice))],
        picture=partial(ARTIST.draw, desk.view, (), desk.given_names),
    )
