SELECT (SELECT count(*) FROM report) - (SELECT count(*) FROM report WHERE part_of IS NOT NULL);
