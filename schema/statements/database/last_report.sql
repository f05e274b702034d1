SELECT coalesce(max(id), 0) FROM report;
