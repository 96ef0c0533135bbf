"""Refusals in words, with the button or the command that helps."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from bot.chat.address import Address
from bot.chat.widgets import Button
from bot.club.refusals import ClubReason, ClubRefusal
from bot.table.refusals import Barrier, TableReason, TableRefusal
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, joined, phrase, phrase_n


class ChatReason(Enum):
    UNKNOWN_BUTTON = auto()
    OTHERS_BUTTON = auto()
    OTHER_GAME = auto()
    UNKNOWN_PLAYER = auto()
    NOT_A_PERSON = auto()
    UNKNOWN_ZONE = auto()
    NO_HINTS = auto()
    NOT_OVER = auto()
    TOO_LONG = auto()
    NOT_DOWNLOADED = auto()
    MODERATORS_ONLY = auto()
    ORGANISERS_ONLY = auto()
    UNSUITABLE = auto()
    MAP_HIDDEN = auto()


class Detour(Refusal):
    """A refusal that comes with buttons for what the person can do instead."""

    def __init__(self, reason: Enum, message: Words, buttons: Sequence[Button[Address]]) -> None:
        super().__init__(reason, message)
        self.buttons = buttons


_SENTENCES: dict[Enum, Words] = {
    TableReason.NO_GAME: phrase(
        "There is no game in this channel itself. Press **Play**, or run `/game new`."
    ),
    TableReason.NOT_SO_MANY_GAMES: phrase("Not so many games have been played in this channel."),
    TableReason.CHANNEL_TAKEN: phrase(
        "This channel has a game already: see `/game status`. Use another channel or a thread, or"
        " end this one with `/game abandon`."
    ),
    TableReason.NOT_STARTED: phrase("This game has not started. Press **Start** in its lobby."),
    TableReason.ALREADY_STARTED: phrase(
        "This game has started already. A player leaves it with `/game resign`."
    ),
    TableReason.STILL_RUNNING: phrase("A recap comes at the end. Try `/game history`."),
    TableReason.NO_REVIEW_YET: phrase("A review comes once the game is over."),
    TableReason.REVIEW_UNDER_WAY: phrase(
        "I am still going through another game for you. Try again when that is done."
    ),
    TableReason.GAME_OVER: phrase("That game is over. Open another with `/game new`."),
    TableReason.NOT_JOINED: phrase("You are not in this game. Press **Join** first."),
    TableReason.NOT_SEATED: phrase(
        "You are not in this game. You can watch with `/map` and `/game follow`, or open your own"
        " with `/game new`."
    ),
    TableReason.OUT_OF_THE_GAME: phrase("You are out of this game. You can watch with `/map`."),
    TableReason.ALREADY_SEATED: phrase("You have a seat already."),
    TableReason.TABLE_FULL: phrase("Every seat is taken."),
    TableReason.NO_COMPUTER: phrase("No computer is seated."),
    TableReason.CREATOR_ADDS_COMPUTERS: phrase("Only the game's creator can add a computer."),
    TableReason.CREATOR_REMOVES_COMPUTERS: phrase("Only the game's creator can remove a computer."),
    TableReason.CREATOR_SETS_OPTIONS: phrase("Only the game's creator can change its options."),
    TableReason.CREATOR_SETS_PACK: phrase("Only the game's creator can change its pack."),
    TableReason.CREATOR_SETS_MAP: phrase("Only the game's creator can change its map."),
    TableReason.CREATOR_CLOSES_LOBBY: phrase(
        "Only the game's creator or a moderator can close its lobby."
    ),
    TableReason.STALE_CHOICE: phrase("That choice is out of date, so it did nothing."),
    TableReason.TURN_TAKEN_BACK: phrase("That turn was taken back."),
    TableReason.MOVED_ON: phrase("The game has moved on, so nothing was taken back."),
    TableReason.NOTHING_TO_UNDO: phrase("You have made no move to take back."),
    TableReason.ORDER_STANDS: phrase(
        "Your last action was a standing order, and the game has moved on. Just set it again."
    ),
    TableReason.TOO_FAR_BACK: phrase("The game cannot go back as far as that."),
    TableReason.PROPOSAL_CLOSED: phrase("That proposal is no longer open."),
    TableReason.NO_VOTE: phrase("You have no vote on that."),
    TableReason.SEAT_IS_OUT: phrase("That player is out of the game."),
    TableReason.HEIR_SEATED: phrase("They have a seat in this game already."),
    TableReason.COMPUTER_HAS_SEAT: phrase("The computer has that seat already."),
    TableReason.NOBODY_LEFT: phrase(
        "That would leave nobody at the table. End the game with `/game abandon`."
    ),
    TableReason.ALREADY_PAUSED: phrase("The clocks are stopped already: `/game resume`."),
    TableReason.NOT_PAUSED: phrase("This game is not paused."),
    TableReason.ASLEEP: phrase(
        "Every player is away. The game sleeps until one of them uses `/turn`."
    ),
    Barrier.OTHERS_MOVED: phrase(
        "You cannot undo that by yourself: another player has moved since."
    ),
    Barrier.DICE_ROLLED: phrase("You cannot undo that by yourself: dice have been rolled."),
    Barrier.SECRET_SHOWN: phrase(
        "You cannot undo that by yourself: it could have shown you something hidden."
    ),
    Barrier.COMPUTER_MOVED: phrase(
        "You cannot undo that by yourself: the computer has moved for you since."
    ),
    Barrier.TAKEN_BACK_ONCE: phrase(
        "You cannot undo that by yourself: you have taken this turn back once already."
    ),
    TableReason.TIME_OFF_SPENT: phrase(
        "You have too few days off left in this game. **Status** lets you ask the others for more."
    ),
    TableReason.TOO_MANY_REQUESTS: phrase(
        "You have made all the proposals and pauses that you can until your next turn. `/away` "
        "still works."
    ),
    TableReason.SEATS_ARE_BOUND: phrase(
        "Nobody can be voted out of this game. Whoever runs out of time forfeits it, and with no "
        "deadline **Status** lets you start a clock after a week."
    ),
    TableReason.PAST_RESIGNATION: phrase("A game is never taken back past a resignation."),
    TableReason.OTHER_RULES: phrase("That move was made under an earlier release's rules."),
    TableReason.LOBBY_CLOSED: phrase(
        "This lobby is for invited players only. `/club games` lists others."
    ),
    TableReason.REMOVED_FROM_LOBBY: phrase(
        "You cannot join this game. `/club games` lists others."
    ),
    TableReason.CREATOR_STARTS_EARLY: phrase(
        "This lobby is waiting for more players. Only its creator can start it early."
    ),
    TableReason.CREATOR_SETS_SEATS: phrase("Only the game's creator can say who plays in it."),
    TableReason.NOT_IN_LOBBY: phrase("Name another player who is seated or invited here."),
    TableReason.STARTS_ITSELF: phrase(
        "This game has its players, and starts by itself in a moment."
    ),
    TableReason.SAME_DEADLINE: phrase("That is this game's deadline already."),
    TableReason.LEAGUE_SETS_PACE: phrase("The league sets this game's deadline. Ask a moderator."),
    TableReason.LEAGUE_KEEPS_SEATS: phrase(
        "A league's game is played by those who were paired for it."
    ),
    TableReason.LEAGUE_BARS_PAUSES: phrase(
        "This league allows no pauses. A moderator can make one."
    ),
    TableReason.LEAGUE_BARS_TAKE_BACKS: phrase("This league allows no take-backs."),
    TableReason.MODERATORS_ONLY: phrase(
        "That takes a moderator: Manage Messages, or Manage Server."
    ),
    TableReason.NOT_RATED: phrase(
        "This game has no result to strike. It is unrated, struck already, or too old."
    ),
    TableReason.NEEDS_A_SERVER: phrase(
        "Here you play the computer, in your own time. Other people and deadlines need a server."
    ),
    ClubReason.NO_LEAGUE: phrase(
        "There is no such league here. A moderator opens one with `/league new`."
    ),
    ClubReason.NO_PACK: phrase("This server keeps no pack of that name. `/club packs` lists them."),
    ClubReason.NAME_TAKEN: phrase("A league of that name is under way. Give this one another."),
    ClubReason.NO_NAME: phrase("A league needs a name."),
    ClubReason.NO_DEADLINE: phrase(
        "A league needs a deadline, or one absent player would stop it."
    ),
    ClubReason.ROUNDS_WITHOUT_SWISS: phrase(
        "`rounds` is for a Swiss. The others take what they need."
    ),
    ClubReason.TOO_FEW_PLACES: phrase("`places` must be enough for one game."),
    ClubReason.SIGN_UP_CLOSED: phrase("This league has started, and takes no more players."),
    ClubReason.LEAGUE_FULL: phrase("This league is full."),
    ClubReason.LEAGUE_OVER: phrase("This league is over. `/league table` shows how it ended."),
    ClubReason.ALREADY_ENTERED: phrase("You have signed up already."),
    ClubReason.NOT_ENTERED: phrase("Only a player who is in this league can be withdrawn from it."),
}

_COUNTING: dict[Enum, Callable[[int], Words]] = {
    TableReason.SERVER_AT_LIMIT: lambda limit: phrase_n(
        "This server is at its limit of {count} open game.",
        "This server is at its limit of {count} open games.",
        limit,
    ),
    TableReason.PERSON_AT_LIMIT: lambda limit: phrase_n(
        "You are in {count} game, which is the limit: see `/games`.",
        "You are in {count} games, which is the limit: see `/games`.",
        limit,
    ),
    TableReason.TOO_FEW_SEATED: lambda limit: phrase(
        "It takes {limit} to play. Have a friend **Join**, or press **Add computer**.", limit=limit
    ),
    TableReason.NOT_VANISHED: lambda limit: phrase_n(
        "A vote replaces only a player who has missed a deadline, or has kept the game waiting "
        "for {count} day. A moderator can do it sooner.",
        "A vote replaces only a player who has missed a deadline, or has kept the game waiting "
        "for {count} days. A moderator can do it sooner.",
        limit,
    ),
    TableReason.NO_SUCH_SIZE: lambda limit: phrase_n(
        "With these options, that game is for {count} player.",
        "With these options, that game is for {count} players.",
        limit,
    ),
    TableReason.TOO_MANY_INVITED: lambda limit: phrase_n(
        "A lobby can have {count} open invitation.",
        "A lobby can have {count} open invitations.",
        limit,
    ),
    ClubReason.TOO_MANY_LEAGUES: lambda limit: phrase_n(
        "A server can have {count} league at a time.",
        "A server can have {count} leagues at a time.",
        limit,
    ),
    ClubReason.TOO_MANY_PACKS: lambda limit: phrase_n(
        "A server can keep {count} pack. Remove one first.",
        "A server can keep {count} packs. Remove one first.",
        limit,
    ),
    ClubReason.UNEVEN_TEAMS: lambda limit: phrase_n(
        "`players` must make {count} team.", "`players` must make {count} teams of one size.", limit
    ),
    ClubReason.TOO_FEW_ENTRANTS: lambda limit: phrase_n(
        "It takes {count} player to start this league.",
        "It takes {count} players to start this league.",
        limit,
    ),
}


def worded(refusal: Refusal) -> str:
    """Put a refusal into its reader's words."""
    return str(_message(refusal))


def _message(refusal: Refusal) -> Words:
    match refusal:
        case TableRefusal(reason=TableReason.TOO_MANY_SEATED):
            return phrase_n(
                "That has room for {count} player, and {seated} are seated.",
                "That has room for {count} players, and {seated} are seated.",
                refusal.limit,
                seated=refusal.seated,
            )
        case TableRefusal(reason=TableReason.NO_SUCH_SIZE) if refusal.least != refusal.limit:
            return phrase_n(
                "With these options, that game is for {least} to {count} player.",
                "With these options, that game is for {least} to {count} players.",
                refusal.limit,
                least=refusal.least,
            )
        case TableRefusal() | ClubRefusal():
            return _SENTENCES.get(refusal.reason) or _COUNTING[refusal.reason](refusal.limit)
        case Refusal(reason=Reason.NOT_ASKED | Reason.OTHER_MODE):
            return joined([refusal.message, phrase("Try `/turn`.")], " ")
    return refusal.message
