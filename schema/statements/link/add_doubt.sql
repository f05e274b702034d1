INSERT INTO doubt VALUES (:report, :other, :reason);
