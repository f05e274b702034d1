SELECT * FROM advised_tactic WHERE viewpoint = :viewpoint;
