REPLACE INTO setting VALUES (:name, :value);
