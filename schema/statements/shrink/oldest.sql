SELECT min(recency) FROM viewpoint WHERE thinned < @KEEP_HISTORY;
