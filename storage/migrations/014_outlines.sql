-- Each league's season without its people and its games, so that lists and searches of a server's
-- leagues read no game. It is null if the season cannot be read. The triggers keep it true.
CREATE TABLE outlines (
    league_id INTEGER PRIMARY KEY REFERENCES leagues ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    outline TEXT
) STRICT;
CREATE INDEX outlines_by_guild ON outlines (guild_id);

CREATE VIEW true_outlines (league_id, guild_id, outline) AS
SELECT id, guild_id, iif(
    json_valid(season),
    json_remove(season, '$.entrants', '$.removed', '$.matches', '$.fixtures', '$.corrections'),
    NULL)
FROM leagues;

CREATE TRIGGER league_opened AFTER INSERT ON leagues
BEGIN REPLACE INTO outlines SELECT * FROM true_outlines WHERE league_id = new.id; END;
CREATE TRIGGER league_changed AFTER UPDATE OF season, guild_id ON leagues
BEGIN REPLACE INTO outlines SELECT * FROM true_outlines WHERE league_id = new.id; END;

INSERT INTO outlines SELECT * FROM true_outlines;

-- A server's next errand is found without reading the others.
CREATE INDEX errands_in_turn ON errands (guild_id, kind, subject);

CREATE INDEX tables_by_league ON tables (league_id) WHERE league_id IS NOT NULL;
