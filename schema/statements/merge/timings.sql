SELECT * FROM timing WHERE viewpoint = :viewpoint;
