INSERT INTO history_summary VALUES (:viewpoint, :timings, :verdicts);
