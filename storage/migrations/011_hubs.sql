-- Each server's greeting and hub.

-- Where a game's recap was shared, so that it is shared once and floods no channel.
CREATE TABLE shares (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    shared_at REAL NOT NULL
) STRICT;
CREATE INDEX shares_by_channel ON shares (channel_id, shared_at);
