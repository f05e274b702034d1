DELETE FROM last_other_report WHERE (opponent, player) = @players_of_side AND player <> opponent;

WITH sides AS (
    SELECT player, opponent, iif(side, opening1, opening0) AS opening, winner = side AS won,
           winner = @DRAWN AS drawn
    FROM report CROSS JOIN pair_side USING (pair)
    WHERE id = :report AND winner IS NOT NULL)
INSERT INTO total
SELECT player, opponent, '', 1, won, drawn, FALSE FROM sides
UNION ALL SELECT player, opponent, opening, 1, won, drawn, FALSE FROM sides WHERE opening IS NOT NULL
ON CONFLICT (player, opponent, opening) DO UPDATE
SET games = games + 1, wins = wins + excluded.wins, draws = draws + excluded.draws;
