INSERT INTO race VALUES (:id, :name);
