-- Who may sit down, and what a league allows, as JSON.
ALTER TABLE tables ADD COLUMN terms TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tables ADD COLUMN league_id INTEGER;

-- Of a table for which the bot opens a thread: the channel that it lies in, its card there, and a
-- checksum of the name that it was last given. Until the thread is open, `channel_id` is 0.
ALTER TABLE tables ADD COLUMN parent_id INTEGER;
ALTER TABLE tables ADD COLUMN card_id INTEGER;
ALTER TABLE tables ADD COLUMN named INTEGER;

DROP INDEX one_game_a_channel;
CREATE UNIQUE INDEX one_game_a_channel ON tables (channel_id)
WHERE status IN ('lobby', 'running') AND channel_id != 0;

-- A guest is only invited to a lobby, or barred from it.
ALTER TABLE sitters ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;

CREATE TABLE followers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    UNIQUE (table_id, user_id)
) STRICT;

CREATE INDEX followers_by_user ON followers (user_id);

-- Each player's place in a rated game, with the rating that they brought to it. The rows of a game
-- lie together, in the order in which the games ended. A forgotten player's have no `user_id`.
CREATE TABLE placings (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    ended_at REAL NOT NULL,
    user_id INTEGER,
    place INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL
) STRICT;

CREATE INDEX placings_by_table ON placings (table_id, user_id);
CREATE INDEX placings_by_guild ON placings (guild_id, game);
CREATE INDEX placings_by_user ON placings (user_id, guild_id, game, ended_at);

-- Until when somebody is away, in uptime. A league's game that begins meanwhile allows for it.
CREATE TABLE absences (user_id INTEGER PRIMARY KEY, until REAL NOT NULL) STRICT;

CREATE TABLE clubs (guild_id INTEGER PRIMARY KEY, settings TEXT NOT NULL) STRICT;

CREATE TABLE seekers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    sees TEXT NOT NULL,
    time TEXT,
    players INTEGER,
    expires_at REAL NOT NULL,
    UNIQUE (guild_id, game, user_id)
) STRICT;

CREATE TABLE leagues (
    -- Posted buttons carry this id, so it is never used twice.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    -- Its message for signing up, and the last bulletin that was posted.
    message_id INTEGER,
    posted INTEGER NOT NULL DEFAULT 0,
    season TEXT NOT NULL
) STRICT;

CREATE INDEX leagues_by_guild ON leagues (guild_id);

CREATE TABLE entrants (
    user_id INTEGER NOT NULL,
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    PRIMARY KEY (user_id, league_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX entrants_by_league ON entrants (league_id);

CREATE TABLE errands (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    due_at REAL NOT NULL,
    -- Goes up when it is owed anew, so that finishing an older attempt does not cross it off.
    version INTEGER NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    first_tried_at REAL,
    PRIMARY KEY (kind, subject)
) STRICT;

CREATE INDEX errands_by_guild ON errands (guild_id, due_at);
