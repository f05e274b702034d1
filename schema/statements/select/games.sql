-- A name picks the side, except where a bot plays itself.
SELECT r.id, s.side, NULL, r.time, r.sequence, r.hash
@selected_reports
WHERE iif(:what = @BWKB_SELECT_GAMES, r.part_of IS NULL, r.revision > @COMBINED_REVISION)
  AND (s.side = r.first_side OR (coalesce(:player, :opponent) IS NOT NULL AND player <> opponent));
