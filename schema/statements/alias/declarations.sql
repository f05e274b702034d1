SELECT kind, name, same_as FROM declaration WHERE kind = :kind;
