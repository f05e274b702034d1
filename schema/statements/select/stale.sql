SELECT r.id, v.side, v.id, r.time, r.sequence, r.hash
FROM viewpoint v CROSS JOIN report r ON r.id = v.report
WHERE v.thinned = @KEEP_ALL AND (:all OR v.stamp IS NOT :stamp OR @has_other_terrain);
