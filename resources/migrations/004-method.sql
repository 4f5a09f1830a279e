-- Older runs have neither: they were measured by the first method, and their processes are not known.
ALTER TABLE runs ADD COLUMN method TEXT; -- JSON
ALTER TABLE samples ADD COLUMN process INTEGER NOT NULL DEFAULT 0;
