DELETE FROM pair
WHERE id IN (SELECT pair FROM pair_side WHERE player = :player AND opponent = :opponent)
  AND NOT EXISTS (SELECT 1 FROM report WHERE report.pair = pair.id)
  AND NOT EXISTS (SELECT 1 FROM tally WHERE tally.pair = pair.id);
