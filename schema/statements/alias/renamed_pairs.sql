@renamed_sides
SELECT name0, name1
FROM renamed CROSS JOIN pair_side s USING (player, opponent) JOIN pair ON id = s.pair;
