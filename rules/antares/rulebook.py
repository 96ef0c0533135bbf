"""The rulebook of Antares, with its figures filled in from a ruleset."""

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
from rules.core.text.english import counted, listed

STANDINGS = {
    StandingReaction.FIRE: (
        "Shoot back",
        "The default: return fire or opportunity fire, or else take cover",
    ),
    StandingReaction.COVER: ("Keep down", "Take cover when shot at, and nothing else"),
    StandingReaction.WITHDRAW: (
        "Keep away",
        "Withdraw to the safest hex, and take cover when shot at",
    ),
    StandingReaction.NONE: ("Never react", "Risk no reaction test, which could cost a status"),
    StandingReaction.ASK: ("Ask me", "The enemy's action waits for your answer"),
}
INTENTS = {
    Intent.REST: "The dearest exhausted unit rests",
    Intent.SEIZE: "On your last action before objectives score, a unit steps up to one where you "
    "have nobody",
    Intent.ATTACK: 'The best attack, after a move of up to 6" that gives up no cover or objective '
    "and draws no opportunity fire",
    Intent.SHOOT: "The best attack that needs no move",
    Intent.ADVANCE: "The nearest unit that is at no objective heads for one where you have "
    "nobody, or else for any",
    Intent.PASS: "You pass, where the plan would stop with nothing to do",
}
_STATISTICS = {
    "models": "Models",
    "accuracy": "Accuracy",
    "strength": "Strength",
    "resist": "Resist",
    "initiative": "Initiative",
    "command": "Command",
    "range": "Range",
    "shots": "Shots",
    "strike": "Strike",
    "points": "Points",
    "wounds": "Wounds",
}
GOALS = {
    Scenario.MEETING: "Destroy enemy units for their points, and hold the centre at the end.",
    Scenario.RELAYS: "Each of three objectives scores for its holder after every game turn.",
    Scenario.BREAKTHROUGH: "The attacker scores the units that leave by the far edge.",
}


def summary(profile: Profile, models: int | None = None) -> str:
    """`models` are those that are left, if not all."""
    models = models or profile.models
    body = counted(models, "model", "models") if profile.wounds == 1 else f"{profile.wounds} wounds"
    shots = counted(models * profile.shots, "shot", "shots")
    weapon = f'{shots} to {profile.range}" at Strike {profile.strike}'
    return f"{body}, Resist {profile.resist}, {weapon}"


def _entry(id_: str, profile: Profile) -> UnitEntry:
    statistics = {key: getattr(profile, key) for key in _STATISTICS}
    lines = [
        " · ".join(f"{_STATISTICS[key]} **{value}**" for key, value in statistics.items()),
        "Range is in inches. Shots and wounds are for each model.",
    ]
    if profile.limit is not None:
        lines.append(f"At most {profile.limit} in a force.")
    return UnitEntry(id_, Topic(profile.name, "\n".join(lines)), statistics)


def _modifiers(rules: AntaresRuleset) -> str:
    if not rules.intensity_modifiers:
        return "nothing is added to it"
    (farthest, least), *nearer = sorted(rules.intensity_modifiers.items(), reverse=True)
    modifiers = [f'+{least} if enemies are within {farthest}" of each other']
    return ", ".join(modifiers + [f'+{modifier} within {inches}"' for inches, modifier in nearer])


@lru_cache(maxsize=8)
def rulebook_of(rules: AntaresRuleset) -> Rulebook:
    limited = listed(f"{unit.limit} {unit.name}" for unit in rules.units.values() if unit.limit)
    values = dict(
        asdict(rules),
        limits=limited and f", with at most {limited}",
        intensity_modifiers=_modifiers(rules),
        standings="\n".join(f"- **{name}**. {meaning}." for name, meaning in STANDINGS.values()),
        intents="\n".join(f"- **{intent.label}**. {rule}." for intent, rule in INTENTS.items()),
        most_orders=MOST_ORDERS,
        map_key=reading.KEY,
        room_to_deploy=reading.ROOM_TO_DEPLOY,
        forces="\n".join(f"- **{name}**: {rules.roll_call(f)}" for name, f in rules.forces.items()),
    )
    book = Rulebook(
        credit="After Rick Priestley's 2013 outline of the turn sequence for Beyond the Gates of "
        "Antares. Unofficial. The units and scenarios are ours.",
        topics=read_topics(files(__package__).joinpath("rulebook.md").read_text("utf-8"), values),
        units=tuple(_entry(id_, profile) for id_, profile in rules.units.items()),
    )
    return with_house_rules(book, PACKS, rules)
