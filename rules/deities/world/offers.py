"""Taking an offer off the table."""

from rules.deities.model.armies import Owner
from rules.deities.model.events import Answer, OfferClosed
from rules.deities.model.grid import Tile
from rules.deities.model.pacts import Goods, Ground, OpenOffer
from rules.deities.model.state import World
from rules.deities.world.play import Play


def close(play: Play, offer: OpenOffer, answer: Answer, ground: Ground | None = None) -> None:
    """End an offer, give its maker back the goods that it held, and tell both parties."""
    world = play.world
    world.offers = tuple(other for other in world.offers if other != offer)
    pay(world, offer.maker, offer.deal.gives)
    play.tell_both(offer.maker, offer.to, OfferClosed(offer, answer, ground))


def pay(world: World, seat: Owner, goods: Goods, sign: int = 1) -> None:
    civ = world.civs[seat]
    world.amend(seat, mana=civ.mana + sign * goods.mana, faith=civ.faith + sign * goods.faith)


def overtake_by_attack(play: Play, attacker: Owner, tile: Tile) -> None:
    """Nobody can strike first, and then accept the peace that the victim had offered."""
    world = play.world
    for offer in world.offers:
        if offer.to == attacker and offer.maker in world.holders(tile):
            close(play, offer, Answer.OVERTAKEN)
