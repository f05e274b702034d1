INSERT OR IGNORE INTO map_terrain VALUES (:terrain, :tiles);
