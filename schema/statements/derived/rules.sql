SELECT name FROM verdict WHERE viewpoint = :viewpoint
UNION ALL SELECT tactic FROM advised_tactic WHERE viewpoint = :viewpoint;
