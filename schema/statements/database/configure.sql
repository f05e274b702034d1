PRAGMA foreign_keys = ON;
PRAGMA synchronous = NORMAL;
PRAGMA cache_size = -@USUAL_CACHE_KB;
PRAGMA journal_size_limit = @KEPT_LOG_BYTES;
PRAGMA secure_delete = OFF;
