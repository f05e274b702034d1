DELETE FROM alias WHERE kind = :kind AND name = :name;
INSERT INTO alias SELECT :kind, :name, :same_as WHERE :name <> :same_as;
