-- Reports with the same opening are taken to be among the tallied games, and so are left out.
SELECT t.opponent, t.opening, t.games - count(r.id),
       t.wins - count(nullif(r.winner = s.side, FALSE))
FROM total t
JOIN pair_side s USING (player, opponent)
LEFT JOIN report r ON r.pair = s.pair AND @has_detail
    AND iif(s.side, opening1, opening0) = t.opening
    AND part_of IS NULL AND winner IS NOT NULL AND ending <> @BWKB_NEVER_STARTED
WHERE t.player = :player AND tallied AND t.opening <> ''
GROUP BY t.opponent, t.opening;
