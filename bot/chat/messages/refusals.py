"""Refusals in words, with the button or the command that helps."""

from enum import Enum, auto

from bot.club.refusals import ClubReason, ClubRefusal
from bot.table.refusals import Barrier, TableReason, TableRefusal
from rules.core.refusal import Reason, Refusal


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


_SENTENCES: dict[Enum, str] = {
    TableReason.NO_GAME: (
        "There is no game in this channel itself. `/club games` lists this server's lobbies and "
        "games, and `/game new` opens one."
    ),
    TableReason.NOT_SO_MANY_GAMES: "Not so many games have been played in this channel.",
    TableReason.CHANNEL_TAKEN: (
        "This channel has a game already: see `/game status`. Use another channel or a thread, or"
        " end this one with `/game abandon`."
    ),
    TableReason.SERVER_AT_LIMIT: "This server is at its limit of {limit} open games.",
    TableReason.PERSON_AT_LIMIT: "You are in {limit} games, which is the limit: see `/games`.",
    TableReason.NOT_STARTED: "This game has not started. Press **Start** in its lobby.",
    TableReason.ALREADY_STARTED: (
        "This game has started already. A player leaves it with `/game resign`."
    ),
    TableReason.STILL_RUNNING: "A recap comes at the end. Try `/game history`.",
    TableReason.GAME_OVER: "That game is over. Open another with `/game new`.",
    TableReason.NOT_JOINED: "You are not in this game. Press **Join** first.",
    TableReason.NOT_SEATED: (
        "You are not in this game. You can watch with `/map` and `/game follow`, or open your own"
        " with `/game new`."
    ),
    TableReason.OUT_OF_THE_GAME: "You are out of this game. You can watch with `/map`.",
    TableReason.ALREADY_SEATED: "You have a seat already.",
    TableReason.TABLE_FULL: "Every seat is taken.",
    TableReason.TOO_FEW_SEATED: (
        "It takes {limit} to play. Have a friend **Join**, or press **Add computer**."
    ),
    TableReason.TOO_MANY_SEATED: "That has room for {limit} players, and {seated} are seated.",
    TableReason.NO_COMPUTER: "No computer is seated.",
    TableReason.CREATOR_ADDS_COMPUTERS: "Only the game's creator can add a computer.",
    TableReason.CREATOR_REMOVES_COMPUTERS: "Only the game's creator can remove a computer.",
    TableReason.CREATOR_SETS_OPTIONS: "Only the game's creator can change its options.",
    TableReason.CREATOR_SETS_PACK: "Only the game's creator can change its pack.",
    TableReason.CREATOR_SETS_MAP: "Only the game's creator can change its map.",
    TableReason.CREATOR_CLOSES_LOBBY: "Only the game's creator or a moderator can close its lobby.",
    TableReason.STALE_CHOICE: "That choice is out of date, so it did nothing.",
    TableReason.TURN_TAKEN_BACK: "That turn was taken back.",
    TableReason.MOVED_ON: "The game has moved on, so nothing was taken back.",
    TableReason.NOTHING_TO_UNDO: "You have made no move to take back.",
    TableReason.ORDER_STANDS: (
        "Your last action was a standing order, and the game has moved on. Just set it again."
    ),
    TableReason.TOO_FAR_BACK: "The game cannot go back as far as that.",
    TableReason.PROPOSAL_CLOSED: "That proposal is no longer open.",
    TableReason.NO_VOTE: "You have no vote on that.",
    TableReason.SEAT_IS_OUT: "That player is out of the game.",
    TableReason.HEIR_SEATED: "They have a seat in this game already.",
    TableReason.COMPUTER_HAS_SEAT: "The computer has that seat already.",
    TableReason.NOBODY_LEFT: (
        "That would leave nobody at the table. End the game with `/game abandon`."
    ),
    TableReason.NOT_VANISHED: (
        "A vote replaces only a player who has missed a deadline, or has kept the game waiting "
        "for {limit} days. A moderator can do it sooner."
    ),
    TableReason.ALREADY_PAUSED: "The clocks are stopped already: `/game resume`.",
    TableReason.NOT_PAUSED: "This game is not paused.",
    TableReason.ASLEEP: "Every player is away. The game sleeps until one of them uses `/turn`.",
    Barrier.OTHERS_MOVED: "You cannot undo that by yourself: another player has moved since.",
    Barrier.DICE_ROLLED: "You cannot undo that by yourself: dice have been rolled.",
    Barrier.SECRET_SHOWN: (
        "You cannot undo that by yourself: it could have shown you something hidden."
    ),
    Barrier.COMPUTER_MOVED: (
        "You cannot undo that by yourself: the computer has moved for you since."
    ),
    TableReason.PAST_RESIGNATION: "A game is never taken back past a resignation.",
    TableReason.OTHER_RULES: "That move was made under an earlier release's rules.",
    TableReason.LOBBY_CLOSED: "This lobby is for invited players only. `/club games` lists others.",
    TableReason.REMOVED_FROM_LOBBY: "You were removed from this lobby. `/club games` lists others.",
    TableReason.CREATOR_STARTS_EARLY: (
        "This lobby is waiting for more players. Only its creator can start it early."
    ),
    TableReason.CREATOR_SETS_SEATS: "Only the game's creator can say who plays in it.",
    TableReason.NO_SUCH_SIZE: "With these options, that game is for {sizes} players.",
    TableReason.NOT_IN_LOBBY: "Name another player who is seated or invited here.",
    TableReason.TOO_MANY_INVITED: "A lobby can have {limit} open invitations.",
    TableReason.STARTS_ITSELF: "This game has its players, and starts by itself in a moment.",
    TableReason.SAME_DEADLINE: "That is this game's deadline already.",
    TableReason.LEAGUE_SETS_PACE: "The league sets this game's deadline. Ask a moderator.",
    TableReason.LEAGUE_KEEPS_SEATS: "A league's game is played by those who were paired for it.",
    TableReason.LEAGUE_BARS_PAUSES: "This league allows no pauses. A moderator can make one.",
    TableReason.LEAGUE_BARS_TAKE_BACKS: "This league allows no take-backs.",
    TableReason.TIME_OFF_SPENT: "You have used your {limit} days off in this game.",
    TableReason.MODERATORS_ONLY: "That takes a moderator: Manage Messages, or Manage Server.",
    TableReason.NOT_RATED: (
        "This game has no result to strike. It is unrated or struck already, or it ended before I "
        "kept each game's part in the ratings."
    ),
    ClubReason.NO_LEAGUE: "There is no such league here. A moderator opens one with `/league new`.",
    ClubReason.TOO_MANY_LEAGUES: "A server can have {limit} leagues at a time.",
    ClubReason.NO_PACK: "This server keeps no pack of that name. `/club packs` lists them.",
    ClubReason.TOO_MANY_PACKS: "A server can keep {limit} packs. Remove one first.",
    ClubReason.NAME_TAKEN: "A league of that name is under way. Give this one another.",
    ClubReason.NO_NAME: "A league needs a name.",
    ClubReason.NO_DEADLINE: "A league needs a deadline, or one absent player would stop it.",
    ClubReason.ROUNDS_WITHOUT_SWISS: "`rounds` is for a Swiss. The others take what they need.",
    ClubReason.TOO_FEW_PLACES: "`places` must be enough for one game.",
    ClubReason.UNEVEN_TEAMS: "`players` must make {limit} teams of one size.",
    ClubReason.SIGN_UP_CLOSED: "This league has started, and takes no more players.",
    ClubReason.LEAGUE_FULL: "This league is full.",
    ClubReason.LEAGUE_OVER: "This league is over. `/league table` shows how it ended.",
    ClubReason.ALREADY_ENTERED: "You have signed up already.",
    ClubReason.NOT_ENTERED: "Only a player who is in this league can be withdrawn from it.",
    ClubReason.TOO_FEW_ENTRANTS: "It takes {limit} players to start this league.",
}


def worded(refusal: Refusal) -> str:
    if isinstance(refusal, TableRefusal):
        least, limit = refusal.least, refusal.limit
        sizes = limit if least == limit else f"{least} to {limit}"
        return _SENTENCES[refusal.reason].format(limit=limit, seated=refusal.seated, sizes=sizes)
    if isinstance(refusal, ClubRefusal):
        return _SENTENCES[refusal.reason].format(limit=refusal.limit)
    if refusal.reason is Reason.NOT_ASKED:
        return f"{str(refusal).removesuffix('.')}: see `/turn`."
    if refusal.reason is Reason.OTHER_MODE:
        return f"{refusal} Try `/turn`."
    return str(refusal)
