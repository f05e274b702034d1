INSERT INTO advised_tactic
VALUES (:viewpoint, :tactic, :advised_at, :start_at, :ready_by, :reason);
