SELECT same_as FROM alias WHERE kind = :kind AND name = :name;
