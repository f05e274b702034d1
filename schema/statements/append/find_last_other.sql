-- No time is late enough if a game could match another writer's by its length alone, if it is the
-- first to put one in doubt, or if tallies may stand for the totals.
REPLACE INTO last_other_report
SELECT player, opponent,
       iif(max(NOT own AND time IS NULL AND frames IS NOT NULL) OR max(tallied)
           OR (max(NOT own AND lacking) AND NOT max(own AND NOT lacking)),
           :never, coalesce(max(iif(own, 0, time + time_error)), 0))
FROM (SELECT player, opponent, time, time_error, frames, time IS NULL OR frames IS NULL AS lacking,
             format = 'bwkb' AND origin IN (@BWKB_FROM_BOT, @BWKB_FROM_CHECKPOINT)
                 AND (first_side = side OR player = opponent) AS own,
             revision IS NULL AS tallied
      FROM (SELECT player, opponent, side, time, time_error, frames, format, origin, first_side,
                   revision
            FROM pair_side CROSS JOIN report USING (pair)
            WHERE (player, opponent) = @players_of_side AND +revision > @COMBINED_REVISION
            UNION ALL
            SELECT player, opponent, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
            FROM pair_side s CROSS JOIN tally USING (pair)
            WHERE (player, opponent) = @players_of_side))
GROUP BY player, opponent;
