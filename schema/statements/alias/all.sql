SELECT name, same_as FROM alias WHERE kind = :kind;
