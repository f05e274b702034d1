SELECT time FROM last_other_report WHERE (player, opponent) = @players_of_side;
