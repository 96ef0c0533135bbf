-- The puzzles that have been made. A day's has the day's ordinal, and the others count down from -1.
CREATE TABLE puzzles (
    number INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL
) STRICT;

-- How far a person is with a puzzle, from their first move on.
CREATE TABLE puzzle_attempts (
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    mistake INTEGER,
    misses INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (user_id, number)
) STRICT, WITHOUT ROWID;

-- Who has solved a day's puzzle on a server, for its count. A row is kept only for that day.
CREATE TABLE puzzle_solvers (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number, user_id)
) STRICT, WITHOUT ROWID;
