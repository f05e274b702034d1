SELECT own_rules FROM history_summary WHERE viewpoint = :viewpoint;
