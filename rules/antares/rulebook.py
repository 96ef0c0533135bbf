"""The rulebook of Antares, with its figures filled in from a ruleset."""

from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files

from msgspec.structs import asdict

from rules.antares.maps import reading
from rules.antares.model.actions import Intent, StandingReaction
from rules.antares.model.battlefield import Scenario
from rules.antares.model.ruleset import AntaresRuleset, Profile
from rules.antares.packs import PACKS
from rules.antares.turn.planning import MOST_ORDERS
from rules.core.packs.changes import with_house_rules
from rules.core.rulebook import Rulebook, Topic, UnitEntry, read_topics
from rules.core.text.phrases import (
    Words,
    joined,
    listed,
    named,
    phrase,
    phrase_c,
    phrase_n,
)

STANDINGS = {
    StandingReaction.FIRE: phrase(
        "Return fire or opportunity fire, or else take cover. This is the default."
    ),
    StandingReaction.COVER: phrase("Take cover when shot at, and nothing else."),
    StandingReaction.WITHDRAW: phrase("Withdraw to the safest hex, and take cover when shot at."),
    StandingReaction.NONE: phrase("Risk no reaction test, which could cost a status."),
    StandingReaction.ASK: phrase("The enemy's action waits for your answer."),
}
INTENTS = {
    Intent.REST: phrase("The dearest exhausted unit rests."),
    Intent.SEIZE: phrase(
        "On your last action before objectives score, a unit steps up to one where you have nobody."
    ),
    Intent.ATTACK: phrase(
        'You make the best attack, after a move of up to 6" that gives up no cover or objective '
        "and draws no opportunity fire."
    ),
    Intent.SHOOT: phrase("You make the best attack that needs no move."),
    Intent.ADVANCE: phrase(
        "The nearest unit that is at no objective heads for one where you have nobody, or else "
        "for any."
    ),
    Intent.PASS: phrase("You pass, where the plan would stop with nothing to do."),
}
_STATISTICS = {
    "models": phrase_c("Antares statistic", "Models"),
    "accuracy": phrase_c("Antares statistic", "Accuracy"),
    "strength": phrase_c("Antares statistic", "Strength"),
    "resist": phrase_c("Antares statistic", "Resist"),
    "initiative": phrase_c("Antares statistic", "Initiative"),
    "command": phrase_c("Antares statistic", "Command"),
    "range": phrase_c("Antares statistic", "Range"),
    "shots": phrase_c("Antares statistic", "Shots"),
    "strike": phrase_c("Antares statistic", "Strike"),
    "points": phrase_c("Antares statistic", "Points"),
    "wounds": phrase_c("Antares statistic", "Wounds"),
}
GOALS = {
    Scenario.MEETING: phrase(
        "Destroy enemy units for their points, and hold the centre at the end."
    ),
    Scenario.RELAYS: phrase(
        "Each of three objectives scores for its holder after every game turn."
    ),
    Scenario.BREAKTHROUGH: phrase("The attacker scores the units that leave by the far edge."),
}


def summary(profile: Profile) -> Words:
    """Return what tells one type of unit from another: its size, its Resist and its weapon."""
    size = phrase_n("{count} model", "{count} models", profile.models)
    if profile.wounds > 1:
        size = phrase_n("{count} wound", "{count} wounds", profile.wounds)
    resist = phrase("Resist {resist}", resist=profile.resist)
    strike = phrase("Strike {strike}", strike=profile.strike)
    return joined([size, resist, weapon(profile, profile.models), strike])


def weapon(profile: Profile, models: int) -> Words:
    """Return the shots of so many models, and their range."""
    return phrase_n(
        '{count} shot to {inches}"',
        '{count} shots to {inches}"',
        models * profile.shots,
        inches=profile.range,
    )


def _entry(id_: str, profile: Profile) -> UnitEntry:
    statistics = {key: getattr(profile, key) for key in _STATISTICS}
    each = (joined([_STATISTICS[key], f"**{value}**"], " ") for key, value in statistics.items())
    lines: list[Words] = [
        joined(each, " · "),
        phrase("Range is in inches. Shots and wounds are for each model."),
    ]
    if profile.limit is not None:
        lines.append(phrase("At most {limit} in a force.", limit=profile.limit))
    return UnitEntry(id_, Topic(named(profile.name), joined(lines, "\n")), statistics)


def _modifiers(rules: AntaresRuleset) -> Words:
    if not rules.intensity_modifiers:
        return phrase("Nothing is added to it.")
    each = (
        phrase('+{modifier} within {inches}"', modifier=modifier, inches=inches)
        for inches, modifier in sorted(rules.intensity_modifiers.items(), reverse=True)
    )
    return phrase("Enemies near each other add to it: {modifiers}.", modifiers=joined(each))


def _limits(rules: AntaresRuleset) -> Words:
    limited = [
        joined([f"{unit.limit}×", named(unit.name)], " ")
        for unit in rules.units.values()
        if unit.limit
    ]
    if not limited:
        return phrase("It may have any number of each type.")
    return phrase("It has at most {units}.", units=listed(limited))


def _unplayed(rules: AntaresRuleset) -> Words:
    if not rules.unplayed_relays:
        return ""
    sentence = phrase(
        "If the game ends early, a side that still has an unbroken unit scores {points} for each "
        "game turn left.",
        points=rules.unplayed_relays * rules.relay_points,
    )
    return joined([" ", sentence], "")


def _shortfall(rules: AntaresRuleset) -> Words:
    if not rules.shortfall_points:
        return ""
    sentence = phrase(
        "If the attacker's force is the cheaper, the defender starts with {points} for each point "
        "of the difference beyond {allowed}.",
        allowed=rules.shortfall_allowed,
        points=rules.shortfall_points,
    )
    return joined([" ", sentence], "")


def _bullets(entries: Iterable[tuple[Words, Words]]) -> Words:
    return joined((joined(["- **", term, "**: ", text], "") for term, text in entries), "\n")


@lru_cache(maxsize=8)
def rulebook_of(rules: AntaresRuleset) -> Rulebook:
    values = dict(
        asdict(rules),
        limits=_limits(rules),
        unplayed=_unplayed(rules),
        shortfall=_shortfall(rules),
        intensity_modifiers=_modifiers(rules),
        standings=_bullets((each.label, meaning) for each, meaning in STANDINGS.items()),
        intents=_bullets((intent.label, rule) for intent, rule in INTENTS.items()),
        most_orders=MOST_ORDERS,
        map_key=reading.KEY,
        room_to_deploy=reading.ROOM_TO_DEPLOY,
        forces=_bullets((named(name), rules.roll_call(f)) for name, f in rules.forces.items()),
    )
    book = Rulebook(
        credit=phrase(
            "After Rick Priestley's 2013 outline of the turn sequence for Beyond the Gates of "
            "Antares. Unofficial. The units and scenarios are ours."
        ),
        topics=read_topics(files(__package__).joinpath("rulebook.md").read_text("utf-8"), values),
        units=tuple(_entry(id_, profile) for id_, profile in rules.units.items()),
    )
    return with_house_rules(book, PACKS, rules)
