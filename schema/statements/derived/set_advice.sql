UPDATE advised_tactic SET start_at = :start_at, ready_by = :ready_by, reason = :reason
WHERE viewpoint = :viewpoint AND tactic = :tactic;
