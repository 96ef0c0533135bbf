"""What is said of a knockout's ties: its replays, and the games that seeds have settled."""

from msgspec.structs import replace

from bot.chat.club.leagues import tables
from bot.club.leagues.knockout import through_by_seed
from render.language.words import tr, tr_n
from rules.core.text.phrases import listed
from storage.club.seasons import Format, Match, Season, Stage


def replay_note(season: Season, match: Match) -> str:
    return tr(
        "This is a replay of your drawn game, with the seats swapped. If it is drawn too, it goes "
        "to {player} as the better seed.",
        player=f"**{tables.names(season)[min(match.players)]}**",
    )


def seed_notes(season: Season) -> list[str]:
    """Tell which ties seeds have settled in the last round that was played to its end."""
    if season.format is not Format.KNOCKOUT:
        return []
    is_over = season.stage is Stage.FINISHED
    played = [m.round for m in season.matches if m.table_id and (is_over or m.round < season.round)]
    if not played:
        return []
    then = replace(season, matches=tuple(m for m in season.matches if m.round <= played[-1]))
    names, notes = tables.names(season), []
    for tie in through_by_seed(then):
        ahead, behind = (listed(f"**{names[player]}**" for player in side) for side in tie)
        if then.round == season.round:
            note = tr(
                "The final was level, so {winner} wins it as a better seed than {others}.",
                winner=ahead,
                others=behind,
            )
        else:
            note = tr_n(
                "{players} was level with {others}, and goes on as the better seed.",
                "{players} were level with {others}, and go on as the better seeds.",
                len(tie[0]),
                players=ahead,
                others=behind,
            )
        notes.append(note)
    return notes
