"""The miracles that open a battle by hand, in words."""

from collections import Counter
from collections.abc import Sequence

from render.artist import TurningPoint
from render.deities.text.words import sentences
from render.language.words import tr
from rules.core.text.phrases import Words, tallied
from rules.deities.model.abilities import Ability
from rules.deities.model.engagement import Worked
from rules.deities.model.ruleset import DeitiesRuleset

_FIGURE = "prayer"


def _by_caster(worked: Sequence[Worked]) -> list[tuple[Worked, list[Ability]]]:
    found: dict[tuple[int, int], tuple[Worked, list[Ability]]] = {}
    for each in worked:
        found.setdefault((each.side, each.place), (each, []))[1].append(each.miracle)
    return list(found.values())


def _tally(miracles: Sequence[Ability]) -> Words:
    return tallied(miracle.label for miracle in miracles)


def with_price(rules: DeitiesRuleset, miracles: Sequence[Ability]) -> str:
    faith = sum(rules.faith[miracle] for miracle in miracles)
    return tr("{miracles} ({faith} faith)", miracles=_tally(miracles), faith=faith)


def on_cards(worked: Sequence[Worked]) -> dict[tuple[int, int], str]:
    """Return what each caster's card says. It has room for one short name."""
    return {(each.side, each.place): str(all_[0].label) for each, all_ in _by_caster(worked)}


def ribbons(worked: Sequence[Worked], names: Sequence[str]) -> list[TurningPoint]:
    owners = dict.fromkeys(each.owner for each in worked)
    return [
        TurningPoint(
            tr(
                "{player} works {miracles}",
                player=names[owner],
                miracles=_tally([each.miracle for each in worked if each.owner == owner]),
            ),
            _FIGURE,
            0,
        )
        for owner in owners
    ]


def lines(rules: DeitiesRuleset, worked: Sequence[Worked], names: Sequence[str]) -> list[str]:
    return [
        sentences(
            tr(
                "{player}'s {unit} works {miracles}.",
                player=names[each.owner],
                unit=rules.kind(each.caster).label,
                miracles=with_price(rules, miracles),
            ),
            *(_effect(miracle, times) for miracle, times in Counter(miracles).items()),
        )
        for each, miracles in _by_caster(worked)
    ]


def _effect(miracle: Ability, times: int) -> str:
    if miracle is Ability.HEAL:
        return tr("Its side fights with {hp} HP more each.", hp=times)
    return tr("Each evil enemy loses {hp} HP, but never its last.", hp=times)
