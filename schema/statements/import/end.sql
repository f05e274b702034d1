PRAGMA cache_size = -@USUAL_CACHE_KB;
