DELETE FROM decision WHERE viewpoint = :viewpoint;
DELETE FROM event WHERE viewpoint = :viewpoint;
