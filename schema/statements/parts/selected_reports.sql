FROM pair_side s CROSS JOIN report r ON r.pair = s.pair
    AND (:player IS NULL OR player = @main_player)
    AND (:opponent IS NULL OR opponent = @main_opponent)
    AND (:game IS NULL OR upper(:game) = substr(
        hex(coalesce((SELECT hash FROM report WHERE id = r.part_of), r.hash)), 1, length(:game)))
