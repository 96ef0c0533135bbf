"""A battle in words."""

from collections.abc import Iterator, Sequence

from render.deities.text.words import owner_name, roll_call, sentences
from render.language.words import tr, tr_n
from rules.core.delegation import ATTACKER
from rules.core.text.phrases import joined, tallied
from rules.deities.model.armies import WILD, Owner
from rules.deities.model.engagement import Method
from rules.deities.model.events import Clash, Combatant, Fought, Party


def verdict(report: Fought) -> str:
    """Return how a battle ended, without a full stop."""
    if report.winner is not None:
        return _by_hand(report)
    if report.clash is Clash.BOMBARDMENT and report.defenders.units:
        hits = sum(unit.hp_before - unit.hp for unit in report.defenders.units)
        return tr_n("The volley scores {count} hit", "The volley scores {count} hits", hits)
    if not report.defenders.units and not _wiped_out(report.attackers):
        return tr("The outcome is hidden")
    if _wiped_out(report.defenders):
        return tr("The defenders fall")
    return tr("The attackers fall") if _wiped_out(report.attackers) else tr("The defenders hold")


def _by_hand(report: Fought) -> str:
    won = report.winner == ATTACKER
    if report.method is Method.DICE:
        return tr("The attackers win with dice") if won else tr("The defenders win with dice")
    return tr("The attackers win the skirmish") if won else tr("The defenders win the skirmish")


def winner_and_loser(report: Fought) -> tuple[Owner | None, Owner | None] | None:
    """Only an attack has a winner and a loser, and only for a witness of its end."""
    attackers, defenders = report.attackers, report.defenders
    if report.clash is not Clash.ATTACK or not (defenders.units or _wiped_out(attackers)):
        return None
    won = _wiped_out(defenders) if report.winner is None else report.winner == ATTACKER
    return (attackers.owner, defenders.owner) if won else (defenders.owner, attackers.owner)


def _wiped_out(party: Party) -> bool:
    return bool(party.units) and len(party.fallen) == len(party.units)


def in_brief(report: Fought, place: str, names: Sequence[str]) -> str:
    parties = report.attackers, report.defenders
    miracles = (
        tr(
            "{player} works {miracles}.",
            player=owner_name(party.owner, names),
            miracles=tallied(miracle.label for miracle in party.miracles),
        )
        for party in parties
        if party.miracles
    )
    if rout := _rout(report, place, names):
        line, loser = rout
        others = (_fallen(report, party, names) for party in parties if party is not loser)
        passengers = (each for party in parties for each in _passengers(party))
        return sentences("⚔", line, *others, *passengers, *miracles)
    losses = (line for p in parties for line in (_fallen(report, p, names), *_passengers(p)))
    outcome = _won_with_dice(report, place, names) or sentences(
        _opening(report, place, names), f"{verdict(report)}."
    )
    return sentences("⚔", outcome, *losses, *miracles)


def _won_with_dice(report: Fought, place: str, names: Sequence[str]) -> str:
    """Return one sentence for a battle with dice between two players whom the viewer knows."""
    attacker, defender = report.attackers.owner, report.defenders.owner
    if report.method is not Method.DICE or report.winner is None:
        return ""
    if attacker is None or defender is None:
        return ""
    if report.winner == ATTACKER:
        return tr(
            "{attacker} beats {defender} at {place} with dice.",
            attacker=names[attacker],
            defender=names[defender],
            place=place,
        )
    return tr(
        "{defender} holds {place} against {attacker} with dice.",
        attacker=names[attacker],
        defender=names[defender],
        place=place,
    )


def _rout(report: Fought, place: str, names: Sequence[str]) -> tuple[str, Party] | None:
    """Return one sentence for an attack in which a player lost every unit, and those who fell."""
    attackers, defenders = report.attackers, report.defenders
    if report.clash is not Clash.ATTACK or report.winner is not None:
        return None
    if attackers.owner is None or defenders.owner is None:
        return None
    if WILD in (attackers.owner, defenders.owner) or not defenders.units:
        return None
    attacker, defender = names[attackers.owner], names[defenders.owner]
    if _wiped_out(defenders):
        line = tr(
            "{attacker} destroys {defender}'s {units} at {place}.",
            attacker=attacker,
            defender=defender,
            units=_roll(report, defenders),
            place=place,
        )
        return line, defenders
    if _wiped_out(attackers):
        line = tr(
            "{defender} destroys {attacker}'s {units} attacking {place}.",
            attacker=attacker,
            defender=defender,
            units=_roll(report, attackers),
            place=place,
        )
        return line, attackers
    return None


def _opening(report: Fought, place: str, names: Sequence[str]) -> str:
    attacker, holder = owner_name(report.attackers.owner, names), report.defenders.owner
    if holder is not None and holder != WILD:
        return _against(report.clash, attacker, names[holder], place)
    match report.clash:
        case Clash.ATTACK if holder is None and report.attackers.owner != WILD:
            return tr(
                "{attacker} attacks somebody unseen at {place}.", attacker=attacker, place=place
            )
        case Clash.ATTACK:
            return tr("{attacker} attacks {place}.", attacker=attacker, place=place)
        case Clash.BOMBARDMENT:
            return tr("{attacker} bombards {place}.", attacker=attacker, place=place)
        case Clash.ASSASSINATION:
            return tr("{attacker} sends assassins to {place}.", attacker=attacker, place=place)


def attack_line(attacker: str, defender: str, place: str) -> str:
    return tr(
        "{attacker} attacks {defender} at {place}.",
        attacker=attacker,
        defender=defender,
        place=place,
    )


def _against(clash: Clash, attacker: str, defender: str, place: str) -> str:
    match clash:
        case Clash.ATTACK:
            return attack_line(attacker, defender, place)
        case Clash.BOMBARDMENT:
            return tr(
                "{attacker} bombards {defender} at {place}.",
                attacker=attacker,
                defender=defender,
                place=place,
            )
        case Clash.ASSASSINATION:
            return tr(
                "{attacker} sends assassins against {defender} at {place}.",
                attacker=attacker,
                defender=defender,
                place=place,
            )


def _roll(report: Fought, party: Party) -> str:
    return roll_call(report.rules, (unit.type for unit in party.fallen))


def _fallen(report: Fought, party: Party, names: Sequence[str]) -> str:
    if not party.fallen:
        return ""
    if party.owner is None or party.owner == WILD:
        return tr("Destroyed: {units}.", units=_roll(report, party))
    return tr("{player} loses {units}.", player=names[party.owner], units=_roll(report, party))


def _passengers(party: Party) -> Iterator[str]:
    if party.drowned:
        yield tr_n("{count} passenger drowns.", "{count} passengers drown.", party.drowned)
    if party.landed:
        yield tr_n(
            "{count} passenger is set down.", "{count} passengers are set down.", party.landed
        )


def rows(report: Fought, party: Party) -> list[tuple[str, list[Combatant]]]:
    """Return a side's rows with their captions, from back to front. By hand, none were formed."""
    if report.method is not Method.RANKS:
        return [(tr("After the battle"), list(party.units))]
    captions = {False: tr("Back row"), True: tr("Front row")}
    found = [
        (text, [u for u in party.units if u.front == front]) for front, text in captions.items()
    ]
    return [(caption, units) for caption, units in found if units]


def in_full(report: Fought, names: Sequence[str]) -> list[str]:
    lines = [f"{report.clash.label}. {verdict(report)}."]
    roles = (
        tr("Attacker: {player}.", player=owner_name(report.attackers.owner, names)),
        tr("Defender: {player}.", player=owner_name(report.defenders.owner, names)),
    )
    for role, party in zip(roles, (report.attackers, report.defenders), strict=True):
        lines.append(role)
        for caption, units in rows(report, party)[::-1]:
            lines.append(f"{caption}: {joined(_fate(report, unit) for unit in units)}.")
    return lines


def _fate(report: Fought, unit: Combatant) -> str:
    name = report.rules.kind(unit.type).label
    return tr("{unit} {hp} HP", unit=name, hp=unit.hp) if unit.hp else tr("{unit} dead", unit=name)
