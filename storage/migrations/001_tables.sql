-- Snapshots, actions and events are JSON in their game's codec. Times are seconds since 1970;
-- those called `up` leave out the time during which the bot was down.

CREATE TABLE tables (
    -- Posted buttons carry this id, so it is never used twice.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    seed TEXT NOT NULL,
    moves INTEGER NOT NULL DEFAULT 0,
    rolled INTEGER NOT NULL DEFAULT 0,
    reported INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    live_message_id INTEGER,
    created_at REAL NOT NULL,
    updated_at REAL NOT NULL,
    -- When a reminder or a deadline is next due.
    wake_up REAL,
    settings TEXT NOT NULL,
    seats TEXT NOT NULL,
    proposals TEXT NOT NULL DEFAULT '[]',
    pause TEXT NOT NULL DEFAULT 'null',
    snapshot TEXT
) STRICT;

CREATE UNIQUE INDEX one_game_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'running');
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_to_wake ON tables (wake_up) WHERE wake_up IS NOT NULL;

-- Everybody whose id a table holds: in a seat, as a seat's first player, or in a proposal.
CREATE TABLE sitters (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX sitters_by_table ON sitters (table_id);

CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cause TEXT NOT NULL,
    seat INTEGER,
    action TEXT,
    events TEXT NOT NULL,
    rolls TEXT NOT NULL,
    reveals INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    made_at REAL NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT;

CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    status TEXT NOT NULL,
    first_move INTEGER NOT NULL,
    end_move INTEGER NOT NULL,
    called TEXT NOT NULL,
    notice TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due_at REAL NOT NULL,
    -- Null for as long as the post is owed, and 0 if it was given up.
    message_id INTEGER,
    -- Deflated. That of a post with moves in it is kept, for history and undo.
    snapshot BLOB
) STRICT;

CREATE INDEX posts_by_table ON posts (table_id, end_move);
CREATE INDEX owed_posts ON posts (table_id, id) WHERE message_id IS NULL;

CREATE TABLE quiet_hours (
    user_id INTEGER PRIMARY KEY,
    zone TEXT NOT NULL,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL
) STRICT;

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX ratings_by_user ON ratings (user_id);

-- Servers from which the bot was removed.
CREATE TABLE departures (guild_id INTEGER PRIMARY KEY, left_at REAL NOT NULL) STRICT;

CREATE TABLE uptime (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    last_seen REAL NOT NULL,
    downtime REAL NOT NULL
) STRICT;
