DELETE FROM declaration WHERE kind = :kind AND name = :name;
