SELECT r.id, s.side, v.id, r.time, r.sequence, r.hash
@selected_reports
CROSS JOIN viewpoint v ON v.report = r.id AND v.side = s.side
WHERE r.event_sides > 0 AND v.game IS NOT NULL AND v.thinned = @KEEP_ALL;
