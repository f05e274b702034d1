-- The names under which bwkb has recorded games. Two of them that have played each other are two
-- bots: ours is the one with today's name, or else the one that has recorded more games.
WITH recorder AS MATERIALIZED (
    SELECT player AS name, sum(games) AS games
    FROM (SELECT pair, first_side AS side, count(*) AS games
          FROM report INDEXED BY report_with_detail
          WHERE @has_detail AND origin IN (@BWKB_FROM_BOT, @BWKB_FROM_CHECKPOINT)
            AND revision > @COMBINED_REVISION
          GROUP BY pair, first_side)
    JOIN pair_side USING (pair, side)
    WHERE player <> @main_opponent
    GROUP BY player)
SELECT @main_player
UNION SELECT name FROM recorder r
WHERE NOT EXISTS (SELECT 1 FROM pair_side s LEFT JOIN recorder rival ON rival.name = s.opponent
                  WHERE s.player = r.name AND (s.opponent = @main_player OR rival.games > r.games));
