-- The language of all that a table says in public. A new table takes its server's.
ALTER TABLE tables ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
