"""What happened in a war, with each player's routine orders gathered into one line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from render.artist import Detail, Headline
from render.delegation import delegation_line
from render.language.words import tr
from render.siege.battle import words
from render.siege.battle.strikes import strikes_in
from render.siege.war import position, standing
from rules.core.delegation import Delegated, HandedOver
from rules.core.text.phrases import listed, phrase
from rules.siege.board import Resource
from rules.siege.war import actions, events
from rules.siege.war.economy import amounts
from rules.siege.war.events import Victory, WarEvent
from rules.siege.war.standing import last_words
from rules.siege.war.state import War

_FEW = 2
_ROOM = 900
"""So many characters of a story are sure of their place in a post."""
_LEADING = (events.NestDestroyed, events.StrongholdTaken)
_OUTCOMES = (
    events.Barraged,
    events.BattleEnded,
    events.Retreated,
    events.NestDestroyed,
    events.StrongholdTaken,
    events.Withdrew,
)
_VICTORIES = {
    Victory.NESTS: phrase("The spiders have no nest left."),
    Victory.STRONGHOLDS: phrase("The spiders hold every stronghold."),
}


def narrate(war: War, told: Sequence[WarEvent], names: Sequence[str]) -> list[str]:
    bold = [f"**{name}**" for name in names]
    leading = _incidents(war, [event for event in told if isinstance(event, _LEADING)], bold)
    told = [event for event in told if not isinstance(event, _LEADING)]
    starts = [place for place, event in enumerate(told) if isinstance(event, events.TurnBegan)]
    *earlier, latest = (told[a:b] for a, b in pairwise([0, *starts, len(told)]))
    lines = [
        line
        for turn in earlier
        for line in (*_routine(war, turn, bold), *_idle(turn, bold), *_incidents(war, turn, bold))
    ]
    incidents = _incidents(war, latest, bold)
    blows = []
    if (fight := war.fight) is not None:
        sides = [bold[seat] for seat in fight.command.seats]
        strikes = strikes_in(fight.battle, told, events.BattleBegan)
        blows = [words.strike_line(fight.battle, strike, sides) for strike in strikes[-4:]]
        began = [e for e in told if isinstance(e, events.BattleBegan)]
        if began and began[-1].at == fight.at and fight.battle.winner is None:
            place = war.board.grid.name(fight.at)
            opening = tr(
                "{attacker} attacks {defender} at {place}.",
                attacker=sides[0],
                defender=sides[1],
                place=place,
            )
            blows.insert(0, f"⚔ {opening}")
    over = war.fight is not None and war.fight.battle.winner is not None
    story = [*blows, *incidents] if over else [*incidents, *blows]
    lines += [*_opening(war, latest, bold), *_routine(war, latest, bold)]
    story += _victory(war, told)
    return [*leading, *_before_their_battles(lines, [*leading, *story]), *story]


def _before_their_battles(lines: list[str], rest: Sequence[str]) -> list[str]:
    """Keep orders from being told below the battles that came of them, as a post's other lines are.

    Where there is room they keep their place among the headlines. Else the Report has them.
    """
    kept = [*lines, *(line for line in rest if isinstance(line, Headline))]
    if not any(isinstance(line, Headline) for line in kept):
        return lines
    if sum(len(line) + 1 for line in kept) <= _ROOM:
        return list(map(Headline, lines))
    return [line if isinstance(line, Headline) else Detail(line) for line in lines]


def movements(war: War, told: Sequence[WarEvent], names: Sequence[str]) -> list[str]:
    marches = (event for event in told if isinstance(event, events.Marched))
    return [f"- {names[march.seat]}: {_movement(war, march)}" for march in marches]


def _movement(war: War, march: events.Marched) -> str:
    name, end = war.board.grid.name, march.path[-1]
    return tr(
        "{units} from {origin} to {goal} ({features}).",
        units=war.rules.roll_call(march.units),
        origin=name(march.path[0]),
        goal=name(end),
        features=position.features(war, end),
    )


def _incidents(war: War, told: Sequence[WarEvent], names: Sequence[str]) -> list[str]:
    lines = ((event, _incident(war, event, names)) for event in last_words(told))
    return [Headline(line) if isinstance(e, _OUTCOMES) else line for e, line in lines if line]


def _idle(turn: Sequence[WarEvent], names: Sequence[str]) -> Iterator[str]:
    """Name those who gave no order in a whole turn, as when there was none that they could give."""
    if turn and isinstance(turn[0], events.TurnBegan):
        busy = {
            e.seat for e in turn if isinstance(e, events.Marched | events.Did | events.Barraged)
        }
        for event in turn:
            if isinstance(event, events.Collected) and event.seat not in busy:
                yield tr("{player} gives no order.", player=names[event.seat])


def _routine(war: War, told: Sequence[WarEvent], names: Sequence[str]) -> Iterator[str]:
    for seat, name in enumerate(names):
        orders = [e.order for e in told if isinstance(e, events.Did) and e.seat == seat]
        recruits = war.rules.roll_call(
            o.unit for o in orders if isinstance(o, actions.Recruit) for _ in range(o.count)
        )
        # Translators: this and those below follow a player's name and a colon.
        deeds = [tr("Recruits {units}.", units=recruits)] if recruits else []
        deeds += _moves(war, [e for e in told if isinstance(e, events.Marched) and e.seat == seat])
        deeds += _swaps(war, orders)
        deeds += dict.fromkeys(
            filter(None, (_deed(war, order, names) for order in _summed(orders)))
        )
        if deeds:
            yield f"{name}: {' '.join(deeds)}"


def _moves(war: War, marches: Sequence[events.Marched]) -> Iterator[str]:
    """Tell each Charge, and each move if they are few. The picture has an arrow for every one."""
    name, moves = war.board.grid.name, [march for march in marches if not march.charge]
    if many := len(moves) > _FEW:
        ends = dict.fromkeys(name(move.path[-1]) for move in moves)
        yield tr("Moves units to {hexes}.", hexes=listed(ends))
    for march in marches:
        units, end = war.rules.roll_call(march.units), name(march.path[-1])
        if march.charge:
            yield tr("Charges into {hex} with {units}.", hex=end, units=units)
        elif not many:
            yield tr("Moves {units} to {hex}.", units=units, hex=end)


def _swaps(war: War, orders: Sequence[actions.Order]) -> Iterator[str]:
    for swap, times in Counter(o for o in orders if isinstance(o, actions.Swap)).items():
        given, taken = {swap.give: times * war.rules.swap_rate}, {swap.take: times}
        yield tr("Swaps {given} for {taken}.", given=amounts(given), taken=amounts(taken))


def _summed(orders: Sequence[actions.Order]) -> list[actions.Order]:
    """Make one gift of all that give the same resource to the same ally."""
    gifts: Counter[tuple[int, Resource]] = Counter()
    for order in orders:
        if isinstance(order, actions.Give):
            gifts[order.ally, order.resource] += order.amount
    others = (order for order in orders if not isinstance(order, actions.Give))
    return [*others, *(actions.Give(*key, amount) for key, amount in gifts.items())]


def _deed(war: War, order: actions.Order, names: Sequence[str]) -> str | None:
    match order:
        case actions.Nest(at):
            return tr("Builds a nest on {hex}.", hex=war.board.grid.name(at))
        case actions.Web(at):
            return tr("Spins a Web over {hex}.", hex=war.board.grid.name(at))
        case actions.Elixir():
            return tr("Brews an Elixir.")
        case actions.Give(ally, resource, amount):
            return tr("Gives {gift} to {ally}.", gift=amounts({resource: amount}), ally=names[ally])
    return None


def _incident(war: War, event: WarEvent, names: Sequence[str]) -> str | None:
    name = war.board.grid.name
    match event:
        case events.Barraged(seat, at, killed):
            slain = war.rules.roll_call(killed)
            return "🏹 " + tr(
                "{player} destroys {units} on {hex} with an Arrow Barrage.",
                player=names[seat],
                units=slain,
                hex=name(at),
            )
        case events.Quaffed() if war.fight is not None:
            return _elixir(event, names[event.seat])
        case events.BattleEnded():
            return f"⚔ {_battle(war, event, names)}"
        case events.Retreated():
            return f"↳ {_retreat(war, event, names[event.seat])}"
        case events.NestDestroyed(at):
            return "🔥 " + tr("The nest on {hex} is destroyed.", hex=name(at))
        case events.StrongholdTaken(at, seat):
            return "🏰 " + tr(
                "{player} takes the stronghold on {hex}.", player=names[seat], hex=name(at)
            )
        case events.Withdrew():
            return _resignation(event, names)
        case events.MarchReport() | events.RepeatReport() | events.Cancelled():
            return standing.told(war, event)
        case Delegated() | HandedOver() if war.fight or isinstance(event, Delegated):
            return delegation_line(event, names)
    return None


def _resignation(event: events.Withdrew, names: Sequence[str]) -> str:
    player = names[event.seat]
    if event.heir is None:
        return tr("{player} resigns.", player=player)
    return tr("{player} resigns, and leaves all to {heir}.", player=player, heir=names[event.heir])


def _elixir(event: events.Quaffed, player: str) -> str:
    if not event.were:
        return tr("{player} drinks the Elixir, and keeps all dice.", player=player)
    were, now = (" ".join(map(str, faces)) for faces in (event.were, event.now))
    return tr("{player} drinks the Elixir: {were} → {now}.", player=player, were=were, now=now)


def _battle(war: War, event: events.BattleEnded, names: Sequence[str]) -> str:
    battle = event.battle
    assert battle.winner is not None
    winner = names[event.seats[battle.winner]]
    if battle.winner == battle.attacker:
        outcome = tr("{player} takes {hex}.", player=winner, hex=event.place)
    else:
        outcome = tr("{player} holds {hex}.", player=winner, hex=event.place)
    winners, losers = battle.sides[battle.winner], battle.sides[1 - battle.winner]
    sentences = [outcome]
    if losers.standing:
        sentences.append(words.margin((winners.total, losers.total)))
    fallen = [sum(not unit.alive for unit in side.units) for side in battle.sides]
    spiders, humans = fallen if event.seats[0] == war.spider else reversed(fallen)
    if any(fallen):
        sentences.append(
            tr("Fallen: humans {humans}, spiders {spiders}.", humans=humans, spiders=spiders)
        )
    return " ".join(sentences)


def _retreat(war: War, event: events.Retreated, player: str) -> str:
    lost = war.rules.roll_call(event.lost)
    if event.to is None:
        return tr("{player} has no retreat, and loses {units}.", player=player, units=lost)
    to = war.board.grid.name(event.to)
    if not lost:
        return tr("{player} retreats to {hex}.", player=player, hex=to)
    return tr(
        "{player} retreats to {hex}, and loses {units} for lack of room.",
        player=player,
        hex=to,
        units=lost,
    )


def _income(war: War, event: events.Collected, player: str) -> Iterator[str]:
    if income := amounts(event.income):
        yield tr("{player} collects {resources}.", player=player, resources=income)
    else:
        yield tr("{player} collects nothing.", player=player)
    if spoiled := amounts(event.spoiled):
        limit = war.rules.carry_over
        yield tr(
            "Lost, since only {limit} carry over: {resources}.", limit=limit, resources=spoiled
        )


def _victory(war: War, told: Sequence[WarEvent]) -> Iterator[str]:
    for event in told:
        if isinstance(event, events.WarWon):
            by_land = f"{tr('The last round is over.')} {position.land(war)}"
            yield Headline(_VICTORIES.get(event.by, by_land))


def _opening(war: War, latest: Sequence[WarEvent], names: Sequence[str]) -> Iterator[str]:
    """Announce the latest turn, above whatever a computer ally has already done in it."""
    if (
        latest
        and isinstance(turn := latest[0], events.TurnBegan)
        and not (war.fight or war.winners)
    ):
        collected = (event for event in latest if isinstance(event, events.Collected))
        incomes = (line for e in collected for line in _income(war, e, names[e.seat]))
        yield " ".join([*_new_round(war, turn), *incomes])


def _new_round(war: War, turn: events.TurnBegan) -> Iterator[str]:
    """Announce a round as it begins, which is with the humans' turn."""
    if turn.round == war.rounds:
        yield tr("Round {round}, the last.", round=turn.round)
    elif not turn.spiders:
        yield tr("Round {round}.", round=turn.round)
