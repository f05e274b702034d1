SELECT * FROM viewpoint_map WHERE viewpoint = :viewpoint;
