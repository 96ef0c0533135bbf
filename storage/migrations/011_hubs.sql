-- The servers that have been greeted, or are owed it.
CREATE TABLE greetings (guild_id INTEGER PRIMARY KEY) STRICT;

CREATE TABLE hubs (
    guild_id INTEGER PRIMARY KEY,
    -- The club's home, and the channel in which the message was last posted.
    channel_id INTEGER NOT NULL,
    posted_in INTEGER,
    message_id INTEGER,
    -- A checksum of what the message shows, and when that was sent.
    shown INTEGER,
    renewed_at REAL NOT NULL DEFAULT 0
) STRICT;

-- An entry outlasts its time for a while, so that its owner can learn that it has expired.
ALTER TABLE seekers ADD COLUMN told INTEGER NOT NULL DEFAULT 0;
CREATE INDEX seekers_by_user ON seekers (user_id);

-- Whatever changes the queue or a lobby makes its server's hub due, within the same transaction.
CREATE VIEW outdated_hubs (guild_id) AS SELECT 0 WHERE 0;

CREATE TRIGGER owe_hub INSTEAD OF INSERT ON outdated_hubs BEGIN
    INSERT INTO errands (kind, subject, guild_id, due_at)
    SELECT 'hub', guild_id, guild_id, 0 FROM hubs WHERE guild_id = new.guild_id
    ON CONFLICT DO UPDATE SET due_at = 0, version = version + 1;
END;

CREATE TRIGGER seeker_came AFTER INSERT ON seekers
BEGIN INSERT INTO outdated_hubs VALUES (new.guild_id); END;

CREATE TRIGGER seeker_expired AFTER UPDATE ON seekers
BEGIN INSERT INTO outdated_hubs VALUES (new.guild_id); END;

CREATE TRIGGER seeker_went AFTER DELETE ON seekers
BEGIN INSERT INTO outdated_hubs VALUES (old.guild_id); END;

CREATE TRIGGER lobby_opened AFTER INSERT ON tables
BEGIN INSERT INTO outdated_hubs VALUES (new.guild_id); END;

CREATE TRIGGER lobby_changed AFTER UPDATE OF status, channel_id ON tables WHEN old.status = 'lobby'
BEGIN INSERT INTO outdated_hubs VALUES (new.guild_id); END;

-- Where a game's recap was shared, so that it is shared once and floods no channel.
CREATE TABLE shares (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    shared_at REAL NOT NULL
) STRICT;
CREATE INDEX shares_by_channel ON shares (channel_id, shared_at);
