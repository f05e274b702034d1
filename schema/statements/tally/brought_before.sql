-- True if a file of this path has brought it, false if it is known otherwise, or else NULL.
SELECT max(games = :games AND wins = :wins AND path = :path)
FROM tally JOIN source ON id = source
WHERE pair = :pair AND side = :side AND key = :key AND opening = :opening
  AND (games, wins) >= (:games, :wins);
