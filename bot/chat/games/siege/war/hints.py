"""A reason for a choice in a war. It is read from the position, so it holds whoever chose."""

from bot.chat.games.siege.claims import BY_JUDGEMENT, Claim, Why
from bot.chat.games.siege.hints import blow_reason
from bot.chat.games.siege.war import previews
from render.siege.war.position import features
from rules.core.delegation import Retreat
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.text.phrases import phrase
from rules.siege.battle.actions import BattleAction
from rules.siege.battle.computer import poor_dice
from rules.siege.war import actions, economy, fighting
from rules.siege.war.actions import WarAction
from rules.siege.war.state import War

_DEEDS = {
    actions.Barrage: Why.BARRAGE,
    actions.Charge: Why.CHARGE,
    actions.Elixir: Why.ELIXIR,
    actions.Web: Why.WEB,
    actions.Nest: Why.NEST,
}


def reason(war: War, seat: Seat, action: WarAction) -> Claim:
    if isinstance(action, actions.Order):
        return _for_order(war, seat, action)
    match action:
        case actions.EndTurn() if war.contested:
            return Claim(Why.BATTLES_WAIT, phrase("Battles are fought when the turn has ended."))
        case actions.OpenBattle(at):
            return _for_opening(war, seat, at)
        case actions.Reroll(faces) if war.fight is not None:
            return _for_reroll(war.fight.battle.sides[war.fight.command.side_of(seat)].hand, faces)
        case Retreat(to):
            return _for_retreat(war, seat, to)
    if isinstance(action, BattleAction) and war.fight is not None:
        return blow_reason(war.fight.battle, action)
    return BY_JUDGEMENT


def _for_order(war: War, seat: Seat, order: actions.Order) -> Claim:
    match order:
        case actions.March():
            return _for_attack(war, seat, order) or _for_move(war, seat, order)
        case actions.Recruit():
            return Claim(Why.MORE_DICE, phrase("Each unit brings your side a die in battle."))
        case actions.Swap(give, take):
            has = war.players[seat].has
            words = phrase(
                "You have {plenty} {given} and {few} {taken}.",
                plenty=has(give),
                given=give.label,
                few=has(take),
                taken=take.label,
            )
            return Claim(Why.IN_STORE, words)
        case actions.Give():
            return Claim(Why.ALLIES, phrase("Allies win together."))
    return Claim(_DEEDS[type(order)], previews.effect(war, seat, order))


def _for_attack(war: War, seat: Seat, march: actions.March) -> Claim | None:
    if not war.enemies_at(march.to, seat):
        return None
    odds = previews.chance(war, seat, march.to, march.units)
    return Claim(
        Why.ATTACKS, phrase("It attacks. Your chance, if nobody else joins: {odds}.", odds=odds)
    )


def _for_move(war: War, seat: Seat, march: actions.March) -> Claim:
    board, spiders, origin, to = war.board, seat == war.spider, march.origin, march.to
    prizes = {*war.nests, *board.strongholds, *filter(board.resources, board.grid.hexes)}
    held, friends, there = (
        set(war.held(spiders=spiders)),
        war.friends_at(to, seat),
        features(war, to),
    )
    exposed = _exposed(war, seat)
    if to in prizes - held and not friends:
        return Claim(Why.TAKES, phrase("It takes a hex worth having: {features}.", features=there))
    if to in prizes & held & exposed:
        words = phrase("It guards a hex with the enemy near: {features}.", features=there)
        return Claim(Why.GUARDS, words)
    front = board.steps(prizes - held, spiders=spiders)
    if origin in front and front[to] < front[origin]:
        return Claim(Why.ADVANCES, phrase("It is nearer to land that you have yet to take."))
    spreads = not friends and len(march.units) < len(war.friends_at(origin, seat))
    draws_again = spiders and war.round + 1 < war.rounds
    if draws_again and spreads and economy.cards(war) < board.cards_a_nest * len(war.nests):
        return Claim(
            Why.DRAWS_A_CARD, phrase("You stand on one more hex, and so draw one more card.")
        )
    if origin in exposed and to not in exposed:
        return Claim(Why.ESCAPES, phrase("No enemy unit stands within a move of it."))
    return (
        Claim(Why.JOINS, phrase("It joins your side's units there.")) if friends else BY_JUDGEMENT
    )


def _exposed(war: War, seat: Seat) -> set[Hex]:
    """Return the hexes within a turn's walk of an enemy unit, if the enemy has a turn left."""
    if war.round == war.rounds:
        return set()
    spiders = seat != war.spider
    steps = war.board.steps(war.occupied(spiders=spiders), spiders=spiders)
    return {at for at, count in steps.items() if count <= war.rules.stride}


def _for_opening(war: War, seat: Seat, at: Hex) -> Claim:
    if war.elixir:
        return Claim(Why.GETS_THE_ELIXIR, phrase("The Elixir is used in the first battle."))
    enemy = war.enemies_at(at, seat)[0].owner
    ways_out = {each: len(fighting.refuges(war, each, enemy)) for each in war.contested}
    if ways_out[at] == min(ways_out.values()) < max(ways_out.values()):
        return Claim(Why.FEWEST_RETREATS, phrase("The enemy has the fewest ways to retreat there."))
    return BY_JUDGEMENT


def _for_reroll(hand: tuple[int, ...], faces: tuple[int, ...]) -> Claim:
    if sorted(faces) != sorted(poor_dice(hand)):
        return BY_JUDGEMENT
    if faces:
        return Claim(
            Why.POOR_DICE, phrase("A die of 3 or less is more likely to get better than worse.")
        )
    return Claim(
        Why.GOOD_DICE, phrase("A die of 4 or more is more likely to get worse than better.")
    )


def _for_retreat(war: War, seat: Seat, to: Hex | None) -> Claim:
    assert war.fight is not None
    if to is None:
        return Claim(Why.NO_RETREAT, phrase("No unit of yours can retreat."))
    room = {at: economy.room_at(war, at, seat) for at in fighting.retreats(war, war.fight)}
    if room[to] >= len(war.friends_at(war.fight.at, seat)):
        return Claim(Why.SAVES_ALL, phrase("All your beaten units find room there."))
    if room[to] == max(room.values()):
        return Claim(Why.SAVES_MOST, phrase("No other hex has room for more of your beaten units."))
    return BY_JUDGEMENT
