"""Facts of a war, worked out from the rulebook alone. Claims are checked against these."""

from collections import Counter


def units_at(war, at, *, spiders):
    return [p for p in war.pieces if p.at == at and (p.owner == war.spider) == spiders]


def holds(war, at, *, spiders):
    return at in war.holders and (war.holders[at] == war.spider) == spiders


def is_prize(war, at):
    return at in (*war.nests, *war.board.strongholds) or bool(set(war.board.words[at]) & {*"FVMK"})


def can_enter(war, at, *, spiders):
    return war.board.words[at][0] not in ("^~" if spiders else "^")


def walk(war, origin, goals, *, spiders, around=()):
    """Return the steps over open ground to the nearest goal, or 99 if there is no way."""
    seen, ring = {origin}, {origin}
    for steps in range(len(war.board.words)):
        if ring & set(goals):
            return steps
        onward = {to for at in ring for to in war.board.grid.neighbours[at]} - seen - set(around)
        ring = {at for at in onward if can_enter(war, at, spiders=spiders)}
        seen |= ring
    return 99


def in_reach_of(war, at, *, spiders):
    """Whether a unit of that side stands within a turn's walk of a hex."""
    posts = {p.at for p in war.pieces if (p.owner == war.spider) == spiders}
    return any(walk(war, post, [at], spiders=spiders) <= war.rules.stride for post in posts)


def room(war, at, *, spiders):
    return war.rules.stack - len(units_at(war, at, spiders=spiders))


def ways_out(war, at, *, spiders):
    """Return the hexes to which that side could retreat from a hex."""
    return [
        to
        for to in (war.board.grid.neighbours[at] if spiders or at not in war.webs else ())
        if can_enter(war, to, spiders=spiders)
        and not units_at(war, to, spiders=not spiders)
        and room(war, to, spiders=spiders)
    ]


def can_pay(war, seat, unit):
    return not Counter(war.rules.units[unit].cost) - Counter(war.players[seat].store)
