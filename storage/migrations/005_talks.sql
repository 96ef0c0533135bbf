-- The private threads that players of a game have opened. `company` names their seats, each with
-- the move at which its player sat down, so that nobody inherits another's talk with a seat.
CREATE TABLE talks (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    company TEXT NOT NULL,
    thread_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, company)
) STRICT, WITHOUT ROWID;
