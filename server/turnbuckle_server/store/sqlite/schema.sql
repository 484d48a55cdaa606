PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
-- Some builds overwrite all that is deleted, which takes room that a full disk does not have.
PRAGMA secure_delete = FAST;

CREATE TABLE IF NOT EXISTS kept (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- A row with a `draft` is a table that is being filled in, or cleared away.
CREATE TABLE IF NOT EXISTS tables (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL,
  draft TEXT NOT NULL,
  renewed REAL NOT NULL,
  UNIQUE (draft, id)
);

CREATE TABLE IF NOT EXISTS fields (
  key INTEGER NOT NULL,
  name TEXT NOT NULL,
  data BLOB NOT NULL,
  PRIMARY KEY (key, name)
);
