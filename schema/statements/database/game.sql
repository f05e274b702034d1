SELECT (SELECT value FROM setting WHERE name = 'game'),
       EXISTS (SELECT 1 FROM report) OR EXISTS (SELECT 1 FROM tally);
