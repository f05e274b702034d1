-- Of several that fit, every database picks the same.
SELECT id, tiles, 0 FROM map_terrain
WHERE id = (SELECT min(terrain) FROM viewpoint_map WHERE resources = :resources);
