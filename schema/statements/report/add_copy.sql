INSERT INTO copy VALUES (:report, :source);
