-- The uptime up to which the seats' accounts of time are counted.
ALTER TABLE tables ADD COLUMN counted_at REAL NOT NULL DEFAULT 0;

-- The tables whose newest post may show a time that has since moved.
CREATE TABLE outdated_prompts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    wake_up REAL NOT NULL
) STRICT;

INSERT INTO outdated_prompts SELECT id, wake_up FROM tables WHERE wake_up IS NOT NULL;

-- The unfinished tables that can be read. The clocks of a paused one stand as at its pause.
CREATE TEMP TABLE carried AS
SELECT id, now, coalesce(json_extract(pause, '$.since'), now) AS stopped,
    json_extract(pause, '$.seat') AS pauser
FROM tables, (SELECT coalesce((SELECT last_seen - downtime FROM uptime), 0) AS now)
WHERE status IN ('lobby', 'running')
    AND iif(
        json_valid(seats) AND json_valid(pause) AND json_valid(terms) AND json_valid(settings),
        json_type(seats) = 'array'
            AND NOT EXISTS (SELECT 1 FROM json_each(seats) WHERE type != 'object'),
        0);

UPDATE tables SET terms = json_set(terms, '$.binding', json('true'))
WHERE id IN (SELECT id FROM carried) AND status = 'running' AND (
    league_id IS NOT NULL
    OR (json_extract(terms, '$.starts_itself') AND json_extract(settings, '$.tutorial') IS NULL)
    OR EXISTS (SELECT 1 FROM json_each(seats) WHERE json_extract(value, '$.starter')));

-- `since` was when a turn's time began, put forward by any absence. A league's `time_off` was paid
-- in advance. An absence of over 14 days that was promised is granted.
UPDATE tables SET counted_at = now, seats = (
    SELECT json_group_array(json_set(
        json_remove(value, '$.since', '$.was_since', '$.reminders', '$.snooze', '$.away',
                    '$.time_off', '$.turns_to_rate'),
        '$.showed_up', json(iif(league_id IS NULL OR json_extract(value, '$.showed_up'),
                                'true', 'false')),
        '$.account', json_object(
            'up', json(iif(since IS NULL, 'false', 'true')),
            'waited', max(0, max(stopped, away) - coalesce(since, max(stopped, away))),
            'reminders', coalesce(json_extract(value, '$.reminders'), 0),
            'snooze', coalesce(json_extract(value, '$.snooze'), 0),
            'away_until', away,
            'time_off', max(0, coalesce(json_extract(value, '$.time_off'), 0) - max(0, away - now))
                + iif(pauser IS key, now - stopped, 0),
            'granted', max(0, away - now - 14 * 86400),
            'quiet', json((
                SELECT json_object('zone', zone, 'start', start, 'end', "end") FROM quiet_hours
                WHERE user_id = json_extract(value, '$.user_id'))))))
    FROM (SELECT key, value, json_extract(value, '$.since') AS since,
              coalesce(json_extract(value, '$.away'), 0) AS away
          FROM json_each(seats) ORDER BY key))
FROM carried WHERE carried.id = tables.id;

DROP TABLE carried;
