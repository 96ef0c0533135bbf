"""What happened in a war, with each player's routine orders gathered into one line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from render.artist import Headline
from render.delegation import delegation_line
from render.siege.battle import words
from render.siege.battle.strikes import strikes_in
from render.siege.war import position, standing
from rules.core.delegation import Delegated, HandedOver
from rules.siege.war import actions, events
from rules.siege.war.economy import amounts
from rules.siege.war.events import Victory, WarEvent
from rules.siege.war.state import War

_FEW = 2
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
    Victory.NESTS: "The spiders have no nest left.",
    Victory.STRONGHOLDS: "The spiders hold every stronghold.",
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
            blows.insert(0, f"⚔ {sides[0]} attacks {sides[1]} at {war.board.grid.name(fight.at)}.")
    over = war.fight is not None and war.fight.battle.winner is not None
    story = [*blows, *incidents] if over else [*incidents, *blows]
    return [
        *leading,
        *lines,
        *_routine(war, latest, bold),
        *story,
        *_closing(war, told, latest, bold),
    ]


def movements(war: War, told: Sequence[WarEvent], names: Sequence[str]) -> list[str]:
    name = war.board.grid.name
    return [
        f"- {names[march.seat]}: {war.rules.roll_call(march.units)} from {name(march.path[0])} to "
        f"{name(march.path[-1])} ({position.features(war, march.path[-1])})."
        for march in told
        if isinstance(march, events.Marched)
    ]


def _incidents(war: War, told: Sequence[WarEvent], names: Sequence[str]) -> list[str]:
    lines = ((event, _incident(war, event, names)) for event in told)
    return [Headline(line) if isinstance(e, _OUTCOMES) else line for e, line in lines if line]


def _idle(turn: Sequence[WarEvent], names: Sequence[str]) -> Iterator[str]:
    """Name those who gave no order in a whole turn, as when there was none that they could give."""
    if turn and isinstance(turn[0], events.TurnBegan):
        busy = {
            e.seat for e in turn if isinstance(e, events.Marched | events.Did | events.Barraged)
        }
        for event in turn:
            if isinstance(event, events.Collected) and event.seat not in busy:
                yield f"{names[event.seat]}'s turn passes with no order."


def _routine(war: War, told: Sequence[WarEvent], names: Sequence[str]) -> Iterator[str]:
    grid = war.board.grid
    for seat, name in enumerate(names):
        orders = [e.order for e in told if isinstance(e, events.Did) and e.seat == seat]
        recruits = [
            o.unit for o in orders if isinstance(o, actions.Recruit) for _ in range(o.count)
        ]
        deeds = [f"recruits {war.rules.roll_call(recruits)}"] if recruits else []
        marches = [e for e in told if isinstance(e, events.Marched) and e.seat == seat]
        if len(marches) > _FEW:
            ends = Counter(grid.name(march.path[-1]) for march in marches for _ in march.units)
            deeds.append(f"moves {', '.join(f'{count} to {end}' for end, count in ends.items())}")
        else:
            deeds += [
                f"{'charges with' if m.charge else 'moves'} {war.rules.roll_call(m.units)} "
                f"{'into' if m.charge else 'to'} {grid.name(m.path[-1])}"
                for m in marches
            ]
        deeds += dict.fromkeys(filter(None, (_deed(war, order, names) for order in orders)))
        if deeds:
            yield f"{name} {'; '.join(deeds)}."


def _deed(war: War, order: actions.Order, names: Sequence[str]) -> str | None:
    match order:
        case actions.Nest(at):
            return f"builds a nest on {war.board.grid.name(at)}"
        case actions.Web(at):
            return f"spins a Web over {war.board.grid.name(at)}"
        case actions.Elixir():
            return "brews an Elixir"
        case actions.Give(ally, resource, amount):
            return f"gives {amount} {resource.label} to {names[ally]}"
        case actions.Swap(give, take):
            return f"swaps {give.label} for {take.label}, {war.rules.swap_rate} for 1"
    return None


def _incident(war: War, event: WarEvent, names: Sequence[str]) -> str | None:
    name = war.board.grid.name
    match event:
        case events.Barraged(seat, at, killed):
            slain = war.rules.roll_call(killed)
            return f"🏹 {names[seat]}'s Arrow Barrage destroys {slain} on {name(at)}."
        case events.Quaffed(seat, were, now) if war.fight is not None:
            rolls = f"{' '.join(map(str, were))} come up {' '.join(map(str, now))}"
            return f"{names[seat]} drinks the Elixir: {rolls if were else 'all dice stay'}."
        case events.BattleEnded():
            return _battle(event, names)
        case events.Retreated():
            return _retreat(war, event, names)
        case events.NestDestroyed(at):
            return f"🔥 The nest on {name(at)} is destroyed."
        case events.StrongholdTaken(at, seat):
            return f"🏰 {names[seat]} takes the stronghold on {name(at)}."
        case events.Withdrew(seat, heir):
            return f"{names[seat]} resigns" + (
                "." if heir is None else f". {names[heir]} inherits."
            )
        case events.MarchReport() | events.RepeatReport() | events.Cancelled():
            return standing.told(war, event)
        case Delegated() | HandedOver() if war.fight or isinstance(event, Delegated):
            return delegation_line(event, names)
    return None


def _battle(event: events.BattleEnded, names: Sequence[str]) -> str:
    battle = event.battle
    assert battle.winner is not None
    fallen = [sum(not unit.alive for unit in side.units) for side in battle.sides]
    winners, losers = battle.sides[battle.winner], battle.sides[1 - battle.winner]
    wipe_out = fallen[1 - battle.winner] == len(losers.units)
    how = words.margin((winners.total, losers.total), wipe_out=wipe_out)
    verb = "takes" if battle.winner == battle.attacker else "holds"
    ours, theirs = fallen[battle.winner], fallen[1 - battle.winner]
    toll = f"The winners lose {ours or 'none'} and kill {theirs or 'none'}."
    cost = toll if ours or theirs else "Nobody falls."
    winner, how = names[event.seats[battle.winner]], how if wipe_out else f"the dice total {how}"
    return f"⚔ {winner} {verb} {event.place}: {how}. {cost}"


def _retreat(war: War, event: events.Retreated, names: Sequence[str]) -> str:
    lost = war.rules.roll_call(event.lost)
    if event.to is None:
        return f"↳ {names[event.seat]} has no retreat, and loses {lost}."
    crowded = f", where {lost} find no room and die" if event.lost else ""
    return f"↳ {names[event.seat]} retreats to {war.board.grid.name(event.to)}{crowded}."


def _income(war: War, event: events.Collected, names: Sequence[str]) -> str:
    line = f"{names[event.seat]} collects {amounts(event.income)}"
    if not event.spoiled:
        return f"{line}."
    return f"{line} ({amounts(event.spoiled)} spoiled, being over {war.rules.carry_over})."


def _closing(
    war: War, told: Sequence[WarEvent], latest: Sequence[WarEvent], names: Sequence[str]
) -> Iterator[str]:
    for event in told:
        if isinstance(event, events.WarWon):
            by_land = f"The last round is over. {position.land(war)}."
            yield Headline(_VICTORIES.get(event.by, by_land))
    if (
        latest
        and isinstance(turn := latest[0], events.TurnBegan)
        and not (war.fight or war.winners)
    ):
        incomes = [_income(war, e, names) for e in latest if isinstance(e, events.Collected)]
        last = ", the last" if turn.round == war.rounds else ""
        yield " ".join([f"Round {turn.round}{last}.", *incomes])
