"""The paths of diplomacy."""

from bot.chat.routes import Route
from rules.core.game import Seat
from rules.deities.model.grid import Tile
from rules.deities.model.pacts import Bond


class OpenDiplomacy(Route):
    form = "envoy"


class OpenRival(Route):
    form = "envoy:{seat}"
    seat: Seat


class TalkWith(Route):
    form = "talk:*seats"
    seats: tuple[Seat, ...]


class Wares(Route):
    """One half of a deal."""

    form = "{mana}.{faith}.{city}"
    mana: int = 0
    faith: int = 0
    city: Tile | None = None


class DealDraft(Route):
    """A deal so far, as one step."""

    form = "{bond}.{rounds}_{gives}_{asks}"
    bond: Bond | None
    rounds: int
    gives: Wares
    asks: Wares


class DraftOffer(Route):
    form = "envoy:{seat}:draft:{proposal}"
    seat: Seat
    proposal: DealDraft


class DraftPage(Route):
    form = "envoy:{seat}:draft:page.{page}_{proposal}"
    seat: Seat
    page: int
    proposal: DealDraft


class SendOffer(Route):
    form = "envoy:{seat}:offer:{proposal}"
    seat: Seat
    proposal: DealDraft


class AcceptOffer(Route):
    form = "envoy:{seat}:accept:{proposal}"
    seat: Seat
    proposal: DealDraft


class DeclineOffer(Route):
    form = "envoy:{seat}:decline"
    seat: Seat


class WithdrawOffer(Route):
    form = "envoy:{seat}:withdraw"
    seat: Seat


class AskToBreak(Route):
    form = "envoy:{seat}:break"
    seat: Seat


class BreakNow(Route):
    form = "envoy:{seat}:break:now"
    seat: Seat


Drafting = DraftOffer | DraftPage | SendOffer
WithRival = OpenRival | AcceptOffer | DeclineOffer | WithdrawOffer | AskToBreak | BreakNow
Negotiating = OpenDiplomacy | TalkWith | WithRival | Drafting
