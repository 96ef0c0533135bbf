-- The packs that a server keeps, as their files. `key` is the name without case or spacing.
CREATE TABLE packs (
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    file BLOB NOT NULL,
    UNIQUE (guild_id, key)
) STRICT;
