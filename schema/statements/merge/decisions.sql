SELECT * FROM decision WHERE viewpoint = :viewpoint;
