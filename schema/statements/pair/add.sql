INSERT INTO pair (name0, name1) VALUES (:name0, :name1);
