"""The lobby's options."""

from rules.core.maps import ground_option
from rules.core.options import Option, Value, Variant
from rules.core.text.phrases import phrase

DUEL, WAR = "duel", "war"
THE_WAR = Variant(
    WAR,
    "Siege war",
    "One to three human factions hold the land against the spiders, with dice for every battle.",
    {"mode": WAR},
)

OPTIONS = (
    Option(
        "mode",
        (
            Value(DUEL, "Duel", "One army against another, in five minutes"),
            Value(WAR, "War", "One to three factions against the spiders, on a board"),
        ),
        title="Mode",
    ),
    Option(
        "bouts",
        (
            Value("1", "One bout", "A single battle decides"),
            Value("3", "Best of three bouts", "Attacker and defender swap each bout"),
        ),
        only_with=("mode", DUEL),
        title="Bouts",
    ),
    Option(
        "faction",
        (
            Value("wardens", "Wardens first", "Archers, and a Barrage that clears a hex"),
            Value("riders", "Riders first", "Cavalry, and a Charge that attacks at once"),
            Value("chapel", "Chapel first", "Alchemists, and an Elixir that rerolls dice"),
        ),
        only_with=("mode", WAR),
        title="Faction",
    ),
    Option(
        "spiders",
        (
            Value("last", "Spiders in the last seat", "Add a computer to play together against it"),
            Value("first", "Spiders in the first seat", "The game's creator leads the swarm"),
        ),
        only_with=("mode", WAR),
        title="Spiders",
    ),
    Option(
        "specials",
        (
            Value("high", "Specials fire on a 6", "The best die also fires the special"),
            Value("low", "Specials fire on a 1", "The worst die fires the special instead"),
        ),
        title="Specials",
    ),
    ground_option(phrase("Designed board"), phrase("Generated board"), only_with=("mode", WAR)),
)
