INSERT INTO history_summary VALUES (:viewpoint, :timings, :verdicts, :own_rules);
