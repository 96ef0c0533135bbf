"""Who holds each hex, and who has won."""

from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.siege.war.events import NestDestroyed, StrongholdTaken, Victory, WarWon
from rules.siege.war.play import Play
from rules.siege.war.state import War


def founder(war: War, stronghold: Hex) -> Seat:
    """Return the seat whose stronghold this was at the start."""
    place = war.board.strongholds.index(stronghold)
    return place if place < war.spider else place + 1


def take(play: Play, at: Hex, seat: Seat) -> None:
    """Allies never take each other's hexes, and a freed stronghold goes back to its faction."""
    war = play.war
    if at in war.holders and war.allied(war.holders[at], seat):
        return
    war.holders[at] = seat
    if at in war.board.strongholds:
        play.events.append(StrongholdTaken(at, seat))
        if seat != war.spider and founder(war, at) in war.humans:
            war.holders[at] = founder(war, at)


def after_battles(play: Play) -> None:
    """Settle the end of a side's turn."""
    war = play.war
    standing = war.occupied(spiders=war.spiders_up) - _only_retreated_to(war)
    for at in sorted(standing):
        take(play, at, war.leader(war.friends_at(at, war.acting[0])))
    if not war.spiders_up:
        play.events += [NestDestroyed(at) for at in war.nests if at in standing]
        war.nests = tuple(at for at in war.nests if at not in standing)
    if not war.nests:
        _win(play, Victory.NESTS, spiders=False)
    elif all(war.holders[at] == war.spider for at in war.board.strongholds):
        _win(play, Victory.STRONGHOLDS, spiders=True)
    elif war.round == war.rounds and not war.spiders_up:
        _win(play, Victory.LAND, spiders=war.score(spiders=True) >= war.score(spiders=False))


def _only_retreated_to(war: War) -> set[Hex]:
    """Winners take a hex at once, so all who have fought and stand on no land of theirs lost."""
    if war.rules.retreats_gain_ground:
        return set()
    fresh = {piece.at for piece in war.pieces if not piece.fought}
    return war.occupied(spiders=war.spiders_up) - fresh - set(war.held(spiders=war.spiders_up))


def _win(play: Play, by: Victory, *, spiders: bool) -> None:
    war = play.war
    war.winners = (war.spider,) if spiders else tuple(war.humans)
    play.events.append(WarWon(spiders, by))
