-- When a moderator struck a game from the ratings.
ALTER TABLE tables ADD COLUMN struck_at REAL;

-- Where a game's result was announced, so that the post can be kept true.
CREATE TABLE result_posts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL
) STRICT;
