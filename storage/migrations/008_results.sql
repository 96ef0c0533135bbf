-- When a moderator struck a game from the ratings.
ALTER TABLE tables ADD COLUMN struck_at REAL;

-- Where a game's result was announced, so that the post can be kept true.
CREATE TABLE result_posts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL
) STRICT;

-- A league that had filled up early kept the end of its sign-up as the time of its start.
UPDATE leagues SET season = json_set(season, '$.starts_at', first.created_at)
FROM (SELECT league_id, min(created_at) AS created_at FROM tables GROUP BY league_id) AS first
WHERE first.league_id = leagues.id
    AND iif(json_valid(season), json_extract(season, '$.starts_at') > first.created_at, 0);
