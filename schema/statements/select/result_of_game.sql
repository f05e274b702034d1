SELECT game_side, winner, ending, culprit <> game_side
FROM viewpoint v JOIN report r ON r.id = v.game
WHERE v.id = :viewpoint;
