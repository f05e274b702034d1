INSERT INTO viewpoint (report, side, game, game_side, orders, self_race, recency, tag)
SELECT id, :side, id, :side, :orders, :self_race, :recency,
       printf('%s%06x%d', lower(hex(substr(hash, 1, @GAME_ID_BYTES))), digest & 0xffffff, :side)
FROM report
WHERE id = :report;
