-- Older runs have neither: they were measured by the first method, and their processes are not known.
ALTER TABLE runs ADD COLUMN method TEXT; -- JSON
ALTER TABLE samples ADD COLUMN process INTEGER NOT NULL DEFAULT 0;

-- The bytes of a reason that quote the user's data or an engine. In older runs they are not known.
ALTER TABLE cells ADD COLUMN quote_offset INTEGER;
ALTER TABLE cells ADD COLUMN quote_length INTEGER;

ALTER TABLE cells RENAME COLUMN comparison TO group_name;
