INSERT INTO viewpoint_map (viewpoint, resources, borrowed)
VALUES (:viewpoint, :resources, :borrowed)
ON CONFLICT (viewpoint) DO UPDATE SET resources = :resources, borrowed = :borrowed;
