-- The enemy's orders go before what was seen of it, as they tell more.
v.watched IS NOT NULL AND v.thinned < @KEEP_CHOICES AND @is_earlier_game
AND (v.orders OR NOT EXISTS (SELECT 1 FROM viewpoint
                             WHERE game = v.game AND game_side = v.game_side AND orders = 1))
