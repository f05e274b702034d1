INSERT INTO total
SELECT :player, :opponent, iif(side, opening1, opening0) AS opening, count(*), sum(winner = side),
       sum(winner = @DRAWN), FALSE
FROM pair_side CROSS JOIN report INDEXED BY report_with_detail USING (pair)
WHERE player = :player AND opponent = :opponent AND @has_detail AND part_of IS NULL
  AND opening IS NOT NULL AND winner IS NOT NULL AND ending <> @BWKB_NEVER_STARTED
GROUP BY opening;

-- Reports are taken to be among the tallied games, so the larger count stands.
WITH latest AS (
    SELECT DISTINCT pair, side, key, opening, games, wins
    FROM pair_side JOIN tally t USING (pair, side)
    WHERE player = :player AND opponent = :opponent AND games > 0 AND NOT EXISTS (
        SELECT 1 FROM tally u
        WHERE (u.pair, u.side, u.key, u.opening) = (t.pair, t.side, t.key, t.opening)
          AND (u.games, u.wins) > (t.games, t.wins)))
INSERT INTO total
SELECT player, opponent, opening, sum(games), sum(wins), 0, TRUE
FROM (SELECT :player AS player, :opponent AS opponent, opening, games, wins
      FROM latest WHERE opening <> ''
      UNION ALL SELECT :player, :opponent, '', games, wins FROM latest
      UNION ALL SELECT :opponent, :player, '', games, games - wins
      FROM latest WHERE :player <> :opponent)
GROUP BY player, opponent, opening
ON CONFLICT (player, opponent, opening) DO UPDATE
SET games = excluded.games, wins = excluded.wins, draws = 0, tallied = TRUE
WHERE excluded.games > games;
