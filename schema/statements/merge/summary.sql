SELECT * FROM history_summary WHERE viewpoint = :viewpoint;
