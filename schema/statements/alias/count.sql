SELECT count(*) FROM (SELECT DISTINCT name, same_as FROM declaration WHERE kind = :kind);
