-- Stars, and each person's record against the computer. Both are the person's on every server.

-- The most that one game of a mission has earned.
CREATE TABLE stars (
    user_id INTEGER NOT NULL,
    mission TEXT NOT NULL,
    stars INTEGER NOT NULL,
    PRIMARY KEY (user_id, mission)
) STRICT, WITHOUT ROWID;

CREATE TABLE computer_records (
    user_id INTEGER NOT NULL,
    level TEXT NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (user_id, level)
) STRICT, WITHOUT ROWID;

-- The games that one person has finished among computers count, against the weakest of them. Every
-- last state so far names its `winners`, or its one `winner`. A row that cannot be read is left out.
WITH readable AS MATERIALIZED (
    SELECT id, seats, settings, CASE
        WHEN json_type(snapshot, '$.winners') = 'array' THEN json_extract(snapshot, '$.winners')
        WHEN json_type(snapshot, '$.winner') = 'integer'
            THEN json_array(json_extract(snapshot, '$.winner'))
    END AS winners
    FROM tables
    WHERE status = 'finished' AND iif(
        json_valid(seats) AND json_valid(settings) AND json_valid(snapshot),
        json_type(seats) = 'array'
            AND NOT EXISTS (SELECT 1 FROM json_each(seats) WHERE type != 'object'),
        0)
), seated AS (
    SELECT readable.id, winners, key AS seat, json_extract(value, '$.user_id') AS user_id,
        json_extract(value, '$.computer') AS level,
        coalesce(json_array_length(value, '$.earlier'), 0) AS changes
    FROM readable, json_each(seats)
    WHERE winners IS NOT NULL AND json_extract(settings, '$.tutorial') IS NULL
), alone AS (
    SELECT max(user_id) AS user_id, winners, max(iif(user_id IS NULL, NULL, seat)) AS seat,
        CASE WHEN sum(level = 'easy') THEN 'easy' WHEN sum(level = 'normal') THEN 'normal'
            ELSE 'hard' END AS level
    FROM seated GROUP BY id
    HAVING count(user_id) = 1 AND count(level) = count(*) - 1 AND count(level) AND NOT sum(changes)
), judged AS (
    SELECT user_id, level, json_array_length(winners) = 0 AS drawn,
        EXISTS (SELECT 1 FROM json_each(winners) WHERE value = seat) AS won
    FROM alone WHERE typeof(user_id) = 'integer'
)
INSERT INTO computer_records
SELECT user_id, level, sum(won), sum(drawn), sum(NOT won AND NOT drawn)
FROM judged GROUP BY user_id, level;
