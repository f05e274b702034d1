SELECT id FROM pair WHERE name0 = :name0 AND name1 = :name1;
