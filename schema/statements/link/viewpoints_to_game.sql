-- Of the viewpoints of one side and kind, only the first to be linked stands for the game.
UPDATE viewpoint
SET game_side = side <> :turned,
    game = (SELECT :game WHERE NOT EXISTS (
        SELECT 1 FROM viewpoint v
        WHERE v.game = :game AND v.game_side = (viewpoint.side <> :turned)
          AND v.orders = viewpoint.orders))
WHERE report = :report;
