SELECT r.pair, hash, revision, digest, source, event_sides, first_side, origin, format, key, time,
       time_error, frames, frames_error, sequence, winner, ending, culprit, flags,
       coalesce((SELECT same_as FROM alias
                 WHERE :main_names AND kind = @BWKB_ALIAS_MAP AND name = map), map),
       width, height,
       iif(:main_names, player, name0), race0, score0, opening0, version0,
       iif(:main_names, opponent, name1), race1, score1, opening1, version1,
       lower(hex(substr(coalesce((SELECT hash FROM report WHERE id = r.part_of), hash),
                        1, @GAME_ID_BYTES)))
FROM report r JOIN pair p ON p.id = r.pair JOIN pair_side s ON s.pair = r.pair AND side = 0
WHERE r.id = :report;
