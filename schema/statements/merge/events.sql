SELECT * FROM event WHERE viewpoint = :viewpoint;
