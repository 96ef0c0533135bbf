"""The lobby's options."""

from rules.core.maps import ground_option
from rules.core.options import Option, Value, Variant
from rules.core.text.phrases import phrase, phrase_c

DUEL, WAR = "duel", "war"
THE_WAR = Variant(
    WAR,
    phrase("Siege war"),
    phrase(
        "One to three human factions hold the land against the spiders, with dice for every battle."
    ),
    {"mode": WAR},
)

OPTIONS = (
    Option(
        "mode",
        (
            Value(DUEL, phrase("Duel"), phrase("One army against another, in five minutes")),
            Value(
                WAR, phrase("War"), phrase("One to three factions against the spiders, on a board")
            ),
        ),
        title=phrase_c("of a game", "Mode"),
    ),
    Option(
        "bouts",
        (
            Value("1", phrase("One bout"), phrase("A single battle decides")),
            Value(
                "3", phrase("Best of three bouts"), phrase("Attacker and defender swap each bout")
            ),
        ),
        only_with=("mode", DUEL),
        title=phrase("Bouts"),
    ),
    Option(
        "faction",
        (
            Value(
                "wardens",
                phrase("Wardens first"),
                phrase("Archers, and a Barrage that clears a hex"),
            ),
            Value(
                "riders",
                phrase("Riders first"),
                phrase("Cavalry, and a Charge that attacks at once"),
            ),
            Value(
                "chapel",
                phrase("Chapel first"),
                phrase("Alchemists, and an Elixir that rerolls dice"),
            ),
        ),
        only_with=("mode", WAR),
        title=phrase("Faction"),
    ),
    Option(
        "spiders",
        (
            Value(
                "last",
                phrase("Spiders in the last seat"),
                phrase("Add a computer to play together against it"),
            ),
            Value(
                "first",
                phrase("Spiders in the first seat"),
                phrase("The game's creator leads the swarm"),
            ),
        ),
        only_with=("mode", WAR),
        title=phrase("Spiders"),
    ),
    Option(
        "specials",
        (
            Value(
                "high",
                phrase("Specials fire on a 6"),
                phrase("The best die also fires the special"),
            ),
            Value(
                "low",
                phrase("Specials fire on a 1"),
                phrase("The worst die fires the special instead"),
            ),
        ),
        title=phrase("Specials"),
    ),
    ground_option(phrase("Designed board"), phrase("Generated board"), only_with=("mode", WAR)),
)
