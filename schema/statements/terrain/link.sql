INSERT INTO viewpoint_map VALUES (:viewpoint, :terrain, :frame, :resources, :borrowed);
