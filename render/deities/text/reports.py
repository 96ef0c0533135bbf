"""A battle in words."""

from collections.abc import Sequence

from render.deities.text.words import owner_name, roll_call
from rules.core.delegation import ATTACKER
from rules.core.text.english import counted, tallied
from rules.deities.model.armies import Owner
from rules.deities.model.engagement import Method
from rules.deities.model.events import Clash, Combatant, Fought, Party

_VERBS = {
    Clash.ATTACK: "attacks",
    Clash.BOMBARDMENT: "bombards",
    Clash.ASSASSINATION: "sends assassins against",
}


def verdict(report: Fought) -> str:
    if report.winner is not None:
        how = "with dice" if report.method is Method.DICE else "the skirmish"
        return f"The {('attackers', 'defenders')[report.winner]} win {how}"
    if report.clash is Clash.BOMBARDMENT and report.defenders.units:
        hits = sum(unit.hp_before - unit.hp for unit in report.defenders.units)
        return f"The volley scores {counted(hits, 'hit', 'hits')}"
    if not report.defenders.units and not _wiped_out(report.attackers):
        return "Its end is not seen"
    if _wiped_out(report.defenders):
        return "The defenders fall"
    return "The attackers fall" if _wiped_out(report.attackers) else "The defenders hold"


def winner_and_loser(report: Fought) -> tuple[Owner | None, Owner | None] | None:
    """Only an attack has them, and only for a witness of its end."""
    attackers, defenders = report.attackers, report.defenders
    if report.clash is not Clash.ATTACK or not (defenders.units or _wiped_out(attackers)):
        return None
    won = _wiped_out(defenders) if report.winner is None else report.winner == ATTACKER
    return (attackers.owner, defenders.owner) if won else (defenders.owner, attackers.owner)


def _wiped_out(party: Party) -> bool:
    return bool(party.units) and len(party.fallen) == len(party.units)


def in_brief(report: Fought, place: str, names: Sequence[str]) -> str:
    attacker = owner_name(report.attackers.owner, names)
    defender = owner_name(report.defenders.owner, names, in_mid_sentence=True)
    losses = [
        f"{owner_name(party.owner, names)} loses "
        + roll_call(report.rules, (unit.type for unit in party.fallen))
        + (f" and {counted(party.drowned, 'passenger', 'passengers')}" if party.drowned else "")
        + (
            f", and sets down {counted(party.landed, 'passenger', 'passengers')}"
            if party.landed
            else ""
        )
        for party in (report.attackers, report.defenders)
        if party.fallen
    ]
    miracles = [
        f"{owner_name(party.owner, names)} works {tallied(str(m.label) for m in party.miracles)}"
        for party in (report.attackers, report.defenders)
        if party.miracles
    ]
    sentences = [
        f"⚔ {attacker} {_VERBS[report.clash]} {defender} at {place}",
        verdict(report),
        *losses,
    ]
    return ". ".join(sentences + miracles) + "."


def rows(report: Fought, party: Party) -> list[tuple[str, list[Combatant]]]:
    """Return a side's rows with their captions, from back to front. By hand, none were formed."""
    if report.method is not Method.RANKS:
        return [("After the battle", list(party.units))]
    captions = {False: "Back row", True: "Front row"}
    found = [
        (text, [u for u in party.units if u.front == front]) for front, text in captions.items()
    ]
    return [(caption, units) for caption, units in found if units]


def in_full(report: Fought, names: Sequence[str]) -> list[str]:
    lines, kind = [f"{report.clash.label}. {verdict(report)}."], report.rules.kind
    for role, party in (("Attacker", report.attackers), ("Defender", report.defenders)):
        lines.append(f"{role}: {owner_name(party.owner, names)}.")
        for caption, units in rows(report, party)[::-1]:
            fates = (f"{kind(u.type).name} {f'{u.hp} HP' if u.hp else 'dead'}" for u in units)
            lines.append(f"{caption}: {', '.join(fates)}.")
    return lines
