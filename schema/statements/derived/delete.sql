DELETE FROM unit WHERE viewpoint = :viewpoint;
DELETE FROM timing WHERE viewpoint = :viewpoint;
DELETE FROM verdict WHERE viewpoint = :viewpoint;
DELETE FROM advised_tactic WHERE viewpoint = :viewpoint;
DELETE FROM slot_answer WHERE viewpoint = :viewpoint;
DELETE FROM base WHERE viewpoint = :viewpoint;
DELETE FROM history_summary WHERE viewpoint = :viewpoint;
