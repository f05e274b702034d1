DELETE FROM decision WHERE viewpoint = :viewpoint;
