CREATE TABLE runs (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    kind        TEXT NOT NULL,
    state       TEXT NOT NULL,
    title       TEXT NOT NULL,
    started_ms  INTEGER NOT NULL,
    finished_ms INTEGER,
    owner       TEXT NOT NULL, -- the measuring process, to tell a live run from an abandoned one
    seed        INTEGER NOT NULL,
    plan        TEXT NOT NULL, -- JSON
    machine     TEXT NOT NULL  -- JSON
);

CREATE TABLE corpora (
    run         INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    source      TEXT NOT NULL, -- the path's own bytes, which JSON cannot always hold
    description TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, position)
);

CREATE TABLE engines (
    run         INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    description TEXT NOT NULL, -- JSON
    PRIMARY KEY (run, position)
);

CREATE TABLE cells (
    run        INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    label      TEXT NOT NULL,
    comparison TEXT NOT NULL,
    series     TEXT NOT NULL,
    parameters TEXT NOT NULL, -- JSON
    baseline   INTEGER NOT NULL,
    verdict    TEXT,          -- NULL until the cell is reached
    reason     TEXT,
    PRIMARY KEY (run, position),
    UNIQUE (run, label)
);

CREATE TABLE samples (
    run    INTEGER NOT NULL,
    cell   INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    metric TEXT NOT NULL,
    value  REAL NOT NULL,
    PRIMARY KEY (run, cell, round, metric),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE histogram_buckets (
    run    INTEGER NOT NULL,
    cell   INTEGER NOT NULL,
    metric TEXT NOT NULL,
    lowest INTEGER NOT NULL,
    count  INTEGER NOT NULL,
    PRIMARY KEY (run, cell, metric, lowest),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
) WITHOUT ROWID;

-- One row for each profiled process.
CREATE TABLE profiles (
    id      INTEGER PRIMARY KEY,
    run     INTEGER NOT NULL,
    cell    INTEGER NOT NULL,
    profile TEXT NOT NULL, -- JSON
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
);
CREATE INDEX profiles_by_cell ON profiles (run, cell);

CREATE TABLE timeline (
    id             INTEGER PRIMARY KEY,
    run            INTEGER NOT NULL,
    cell           INTEGER NOT NULL,
    round          INTEGER NOT NULL,
    seconds        REAL NOT NULL,
    requests_per_s REAL NOT NULL,
    p99_ns         REAL,
    errors         INTEGER NOT NULL,
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE
);
CREATE INDEX timeline_by_cell ON timeline (run, cell);
