(taken_at IS NOT NULL OR roles & @BWKB_BASE_ENEMY_MAIN)
