-- Times are seconds since 1970. Snapshots, actions and events are JSON in their game's codec.

CREATE TABLE tables (
    -- Posted buttons carry this id, so it is never used twice.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    settings TEXT NOT NULL,
    seed TEXT NOT NULL,
    moves INTEGER NOT NULL DEFAULT 0,
    rolled INTEGER NOT NULL DEFAULT 0,
    reported INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    live_message_id INTEGER,
    created_at REAL NOT NULL,
    updated_at REAL NOT NULL,
    snapshot TEXT
) STRICT;

CREATE UNIQUE INDEX one_game_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'running');
CREATE INDEX tables_by_channel ON tables (channel_id, id);

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    computer TEXT,
    ticket INTEGER NOT NULL,
    briefed INTEGER NOT NULL,
    abandons INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cause TEXT NOT NULL,
    seat INTEGER,
    action TEXT,
    events TEXT NOT NULL,
    rolls TEXT NOT NULL,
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
    attempts INTEGER NOT NULL DEFAULT 0,
    due_at REAL NOT NULL,
    -- Null for as long as the post is owed.
    message_id INTEGER,
    -- Dropped once the post is delivered.
    snapshot TEXT
) STRICT;

CREATE INDEX posts_by_table ON posts (table_id, id);
CREATE INDEX owed_posts ON posts (table_id, id) WHERE message_id IS NULL;
