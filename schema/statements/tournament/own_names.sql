-- The bot has recorded every game in a tournament's file, so one game of each pair is enough.
SELECT :player
UNION SELECT player FROM pair p CROSS JOIN pair_side s ON s.pair = p.id
WHERE side = (SELECT first_side FROM report WHERE pair = p.id) AND player <> :opponent;
