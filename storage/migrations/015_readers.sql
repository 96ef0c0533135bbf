-- The language of those who have chosen one, in place of their Discord's.
CREATE TABLE readers (user_id INTEGER PRIMARY KEY, language TEXT NOT NULL) STRICT;
