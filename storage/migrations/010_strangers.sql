-- Those whom a moderator has barred from a server's club. Deleting their data leaves the row.
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

-- Whom a person does not want to play on a server. Deleting the blocked one's data leaves the row.
CREATE TABLE blocks (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, blocked_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX blocks_by_user ON blocks (user_id);

-- Whether each player of a rated, queued or league game saw it through.
CREATE TABLE conduct (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    ending TEXT NOT NULL,
    ended_at REAL NOT NULL,
    PRIMARY KEY (table_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX conduct_by_user ON conduct (user_id, guild_id, ended_at);

-- While a person's data is being deleted: the negative number that takes the place of their id in
-- ratings and placings.
CREATE TABLE aliases (user_id INTEGER PRIMARY KEY, alias INTEGER NOT NULL UNIQUE) STRICT;

-- The boards whose games are to be rated again, from that placing on.
CREATE TABLE reratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    placing_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game)
) STRICT, WITHOUT ROWID;

-- Until now every opponent counted, so each game and each win goes towards being established.
ALTER TABLE ratings ADD COLUMN lean REAL NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN met INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN beaten INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN established INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET met = games, beaten = wins, established = games >= 4 AND wins >= 2;

CREATE INDEX ratings_in_order ON ratings (guild_id, game, established, mu + lean - 3 * sigma)
WHERE user_id > 0;

-- A placing now keeps all of the rating that was brought to its game.
ALTER TABLE placings ADD COLUMN games INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN lean REAL NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN met INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN beaten INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN established INTEGER NOT NULL DEFAULT 0;
-- Allies have the same `side`. `counted` says whether it counted for its opponents, and `released`
-- that it is from before this format, when all did.
ALTER TABLE placings ADD COLUMN side INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN released INTEGER NOT NULL DEFAULT 0;

UPDATE placings SET side = id, counted = 1, released = 1, user_id = coalesce(user_id, -id);

UPDATE placings SET games = brought.games, wins = brought.wins, draws = brought.draws,
    met = brought.games, beaten = brought.wins,
    established = brought.games >= 4 AND brought.wins >= 2
FROM (
    SELECT id, r.games - count(*) OVER onward AS games,
        r.wins - sum(place = 1 AND NOT drawn) OVER onward AS wins,
        r.draws - sum(place = 1 AND drawn) OVER onward AS draws
    FROM placings JOIN ratings AS r USING (guild_id, game, user_id)
    WINDOW onward AS (PARTITION BY guild_id, game, user_id ORDER BY id DESC)
) AS brought
WHERE brought.id = placings.id;

CREATE INDEX placings_in_turn ON placings (user_id, guild_id, game);
CREATE INDEX established_placings ON placings (guild_id, game, ended_at) WHERE established;
