SELECT * FROM unit WHERE viewpoint = :viewpoint;
