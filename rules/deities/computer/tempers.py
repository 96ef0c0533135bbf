"""The computer's tempers, which are values for the one computer."""

from functools import cache
from importlib.resources import files

from msgspec import Struct, toml

from rules.deities.computer.hard.weights import Weights
from rules.deities.computer.outlook import Temper
from rules.deities.model.characters import Character


class Manner(Struct, frozen=True, forbid_unknown_fields=True):
    """How a character deals and plays. The defaults are those of a computer that has none."""

    trust: int = 4
    """The rounds of a pact for which it counts on its own gain. It charges in full for the rest."""
    patience: int = 3
    """The offers that it turns down before it stops listening."""
    greed: float = 1.25
    """How many times its lowest price it asks."""
    other_side: float = 1
    """A factor on what it grudges a player of the other side."""
    markup: float = 1.5
    """The mana that it takes for one faith. With 0 it sells none."""
    bid: float = 1
    """The mana that it pays for one faith, while it saves for a site."""
    pause: int = 5
    """The rounds between two offers of its own to one player."""
    peddles: bool = False
    extorts: bool = False
    """Whether it offers its spare faith for sale, and peace to the weak for tribute."""
    preys_below: float = 0.25
    """The share of its own might under which it betrays a partner."""
    piety: float = 1
    """A factor on the lead at which it stops going for a victory by faith."""
    leanings: dict[str, float] = {}
    """Factors on the hard computer's weights."""


_MANNERS = toml.decode(
    files("rules.deities").joinpath("data", "tempers.toml").read_bytes(),
    type=dict[Character, Manner],
)


def manner_of(character: Character | None) -> Manner:
    return _MANNERS[character] if character else Manner()


def tempered(temper: Temper, character: Character | None) -> Temper:
    (good, evil), piety = temper.content, manner_of(character).piety
    return temper._replace(content=(piety * good, piety * evil))


@cache
def leaning(weights: Weights, character: Character | None) -> Weights:
    manner = manner_of(character)
    factors = manner.leanings | {"good_content": manner.piety, "evil_content": manner.piety}
    return weights._replace(**{name: getattr(weights, name) * by for name, by in factors.items()})
