-- With whether aliases give another pair the same names.
SELECT player, opponent,
       EXISTS (SELECT 1 FROM pair_side t
               WHERE t.player = s.player AND t.opponent = s.opponent AND t.pair <> s.pair)
FROM pair JOIN pair_side s ON s.pair = id AND side = 0
WHERE name0 = :name0 AND name1 = :name1;
