SELECT id, digest, revision, side, part_of, origin, first_side, format, key, time, time_error,
       frames, frames_error, winner, ending, race0, race1, event_sides,
       coalesce((SELECT same_as FROM alias WHERE kind = @BWKB_ALIAS_MAP AND name = map), map),
       hash, sequence
FROM pair_side CROSS JOIN report USING (pair)
WHERE player = :player AND opponent = :opponent AND (side = 0 OR :player <> :opponent);
