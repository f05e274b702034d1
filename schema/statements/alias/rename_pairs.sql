@renamed_sides
DELETE FROM total WHERE (player, opponent) IN (SELECT player, opponent FROM renamed);

@renamed_sides
DELETE FROM last_other_report WHERE (player, opponent) IN (SELECT player, opponent FROM renamed);

@renamed_sides
REPLACE INTO pair_side SELECT pair, side, new_player, new_opponent FROM renamed;
