CREATE TABLE probes (
    run       INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    id        TEXT NOT NULL,
    title     TEXT NOT NULL,
    op        TEXT NOT NULL,
    input     TEXT NOT NULL, -- clipped, for display
    go_type   TEXT NOT NULL,
    unchanged TEXT NOT NULL,
    demand    TEXT NOT NULL,
    PRIMARY KEY (run, position)
);

CREATE TABLE probe_results (
    run         INTEGER NOT NULL,
    cell        INTEGER NOT NULL,
    probe       INTEGER NOT NULL,
    outcome     TEXT NOT NULL,
    returned    TEXT NOT NULL, -- clipped, for display
    reason      TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (run, cell, probe),
    FOREIGN KEY (run, cell) REFERENCES cells ON DELETE CASCADE,
    FOREIGN KEY (run, probe) REFERENCES probes ON DELETE CASCADE
) WITHOUT ROWID;
