ALTER TABLE runs ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN notices TEXT NOT NULL DEFAULT '[]'; -- JSON
-- A deleted run is only hidden at first, so that the deletion can be undone.
ALTER TABLE runs ADD COLUMN deleted_ms INTEGER;

-- These runs stopped by that rule, and keep the calls that it gave them.
UPDATE runs SET machine = json_set(machine, '$.intervals_hold_over', 'each comparison') WHERE kind IN ('codec', 'load');

CREATE TABLE differences (
    id          INTEGER PRIMARY KEY,
    run         INTEGER NOT NULL,
    cell        INTEGER NOT NULL,
    description TEXT NOT NULL, -- JSON
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
);
CREATE INDEX differences_by_cell ON differences (run, cell);
