PRAGMA cache_size = -@IMPORT_CACHE_KB;
INSERT INTO import (time, note) VALUES (unixepoch(), :note);
