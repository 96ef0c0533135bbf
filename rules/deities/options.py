"""The lobby's options."""

from rules.core.options import Option, Settings, Value, Variant
from rules.core.text.phrases import Words, phrase, phrase_c, phrase_n
from rules.deities.model.engagement import Method
from rules.deities.model.ruleset import RULESETS
from rules.deities.model.state import WorldOptions


def _rounds(count: int) -> Words:
    return phrase_n("{count} round", "{count} rounds", count)


def _cities(count: int) -> Words:
    return phrase_n("{count} city each", "{count} cities each", count)


OPTIONS = (
    Option(
        "battles",
        (
            Value(
                "ranks",
                phrase("Instant battles"),
                phrase("Every battle is settled at once, by ranks"),
            ),
            Value(
                "skirmish",
                phrase_c("a game's title", "Campaign"),
                phrase("Fight close battles as an Antares skirmish, or with dice"),
            ),
            Value(
                "dice", phrase("Dice battles"), phrase("Fight close battles with the dice of Siege")
            ),
        ),
        title=phrase_c("option", "Battles"),
    ),
    Option(
        "turns",
        (
            Value(
                "auto",
                phrase("Usual turn order"),
                phrase("Two take turns; more all give orders at once"),
            ),
            Value(
                "sequential",
                phrase("Sequential turns"),
                phrase("One player at a time; orders act at once"),
            ),
            Value(
                "sealed",
                phrase("Sealed turns"),
                phrase("All give secret orders in the same window"),
            ),
        ),
        title=phrase_c("option", "Turns"),
    ),
    Option(
        "fog",
        (
            Value("off", phrase("No fog"), phrase("Everybody sees the whole map")),
            Value(
                "on",
                phrase("Fog of war"),
                phrase("You see only what is near your units and cities"),
            ),
        ),
        title=phrase_c("option", "Fog"),
    ),
    Option(
        "rounds",
        (
            Value("25", _rounds(25), phrase("The full game; then the best score wins")),
            Value("10", _rounds(10), phrase("A first taste")),
            Value("15", _rounds(15), phrase("A short game")),
            Value("40", _rounds(40), phrase("A long game")),
        ),
        numbers=(1, 99),
        title=phrase_c("option", "Rounds"),
    ),
    Option(
        "teams",
        (
            Value("off", phrase("No teams"), phrase("Each civilization plays for itself")),
            Value("2", phrase("Two teams"), phrase("Odd seats against even seats")),
            Value("3", phrase("Three teams"), phrase("Seats 1 and 4, 2 and 5, 3 and 6")),
        ),
        title=phrase_c("option", "Teams"),
    ),
    Option(
        "designs",
        (
            Value("off", phrase("Standard units"), phrase("Only the units in the rules")),
            Value(
                "on",
                phrase("Unit designs"),
                phrase("Each civilization may design five units of its own"),
            ),
        ),
        title=phrase_c("option", "Designs"),
    ),
    Option(
        "cities",
        (
            Value("5", _cities(5), phrase("The most that one may found, with the capital")),
            Value("3", _cities(3), phrase("Quicker turns")),
            Value("8", _cities(8), phrase("Larger realms and longer turns")),
        ),
        numbers=(1, 10),
        title=phrase_c("option", "Cities"),
    ),
    Option(
        "diplomacy",
        (
            Value(
                "on",
                phrase("Diplomacy from three"),
                phrase("Truces, alliances, trades and private talk"),
            ),
            Value(
                "off", phrase("No diplomacy"), phrase("Everybody is at war with all but their team")
            ),
        ),
        title=phrase_c("option", "Diplomacy"),
        if_absent="off",
    ),
    Option(
        "allies",
        (
            Value(
                "alone",
                phrase("Allies win alone"),
                phrase("An alliance is for the road, and one of you wins"),
            ),
            Value(
                "together",
                phrase("Allies win together"),
                phrase("Two at most, once allied for five rounds"),
            ),
        ),
        only_with=("diplomacy", "on"),
        title=phrase_c("option", "Allies"),
        if_absent="alone",
    ),
)

CAMPAIGN = Variant(
    "campaign",
    phrase_c("a game's title", "Campaign"),
    phrase(
        "Deities, in which you fight the close battles yourself: as an Antares skirmish or with "
        "dice."
    ),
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
