SELECT id, tiles, frame FROM viewpoint_map JOIN map_terrain ON id = terrain
WHERE viewpoint = :viewpoint;
