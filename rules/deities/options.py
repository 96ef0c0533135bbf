"""The lobby's options."""

from rules.core.options import Option, Settings, Value, Variant
from rules.deities.model.engagement import Method
from rules.deities.model.ruleset import RULESETS
from rules.deities.model.state import WorldOptions

OPTIONS = (
    Option(
        "battles",
        (
            Value("ranks", "Instant battles", "Every battle is settled at once, by ranks"),
            Value(
                "skirmish", "Campaign", "Fight close battles as an Antares skirmish, or with dice"
            ),
            Value("dice", "Dice battles", "Fight close battles with the dice of Siege"),
        ),
        title="Battles",
    ),
    Option(
        "turns",
        (
            Value("auto", "Usual turn order", "Two take turns; more all give orders at once"),
            Value("sequential", "Sequential turns", "One player at a time; orders act at once"),
            Value("sealed", "Sealed turns", "All give secret orders in the same window"),
        ),
        title="Turns",
    ),
    Option(
        "fog",
        (
            Value("off", "No fog", "Everybody sees the whole map"),
            Value("on", "Fog of war", "You see only what is near your units and cities"),
        ),
        title="Fog",
    ),
    Option(
        "rounds",
        (
            Value("25", "25 rounds", "The full game; then the best score wins"),
            Value("10", "10 rounds", "A first taste"),
            Value("15", "15 rounds", "A short game"),
            Value("40", "40 rounds", "A long game"),
        ),
        numbers=(1, 99),
        title="Rounds",
    ),
    Option(
        "teams",
        (
            Value("off", "No teams", "Each civilization plays for itself"),
            Value("2", "Two teams", "Odd seats against even seats"),
            Value("3", "Three teams", "Seats 1 and 4, 2 and 5, 3 and 6"),
        ),
        title="Teams",
    ),
    Option(
        "designs",
        (
            Value("off", "Standard units", "Only the units in the rules"),
            Value("on", "Unit designs", "Each civilization may design five units of its own"),
        ),
        title="Designs",
    ),
    Option(
        "cities",
        (
            Value("5", "5 cities each", "The most that one may found, with the capital"),
            Value("3", "3 cities each", "Quicker turns"),
            Value("8", "8 cities each", "Larger realms and longer turns"),
        ),
        numbers=(1, 10),
        title="Cities",
    ),
    Option(
        "diplomacy",
        (
            Value("on", "Diplomacy from three", "Truces, alliances, trades and private talk"),
            Value("off", "No diplomacy", "Everybody is at war with all but their team"),
        ),
        title="Diplomacy",
        if_absent="off",
    ),
    Option(
        "allies",
        (
            Value("alone", "Allies win alone", "An alliance is for the road, and one of you wins"),
            Value("together", "Allies win together", "Two at most, once allied for five rounds"),
        ),
        only_with=("diplomacy", "on"),
        title="Allies",
        if_absent="alone",
    ),
)

CAMPAIGN = Variant(
    "campaign",
    "Campaign",
    "Deities, in which you fight the close battles yourself: as an Antares skirmish or with dice.",
    {"battles": "skirmish", "rounds": "15"},
)


def terms(settings: Settings, seats: int) -> WorldOptions:
    allowed = RULESETS.named_by(settings).diplomacy is not None and seats > 2
    diplomacy = allowed and settings.get("diplomacy") == "on"
    return WorldOptions(
        sealed=seats > 2 if settings["turns"] == "auto" else settings["turns"] == "sealed",
        fog=settings["fog"] == "on",
        designs=settings["designs"] == "on",
        cities=int(settings["cities"]),
        rounds=int(settings["rounds"]),
        battles=Method(settings["battles"]),
        diplomacy=diplomacy,
        allies_share=diplomacy and settings.get("allies") == "together",
    )


def teams(settings: Settings, seats: int) -> int:
    return seats if settings["teams"] == "off" else int(settings["teams"])
