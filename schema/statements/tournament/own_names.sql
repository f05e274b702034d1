-- The bot has recorded every game in a tournament's file, so one game of each pair is enough.
SELECT :player
UNION SELECT player FROM pair_side s
WHERE side = (SELECT first_side FROM report WHERE pair = s.pair) AND player <> :opponent;
