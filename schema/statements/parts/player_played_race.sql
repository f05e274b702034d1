coalesce(iif(iif(s.side, r.race1, r.race0) < @BWKB_RANDOM, iif(s.side, r.race1, r.race0), NULL),
         nullif(r.flags >> @PLAYED_RACE_BITS * (1 + s.side) & @PLAYED_RACE_MASK, 0) - 1,
         (SELECT min(seen.enemy_race) FROM viewpoint seen
          WHERE seen.game = r.id AND seen.game_side = 1 - s.side AND seen.enemy_race < @BWKB_RANDOM))
