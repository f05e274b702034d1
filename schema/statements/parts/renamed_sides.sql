-- Each side of a pair that goes by :name, with the names that the aliases now give it.
WITH renamed AS MATERIALIZED (
    SELECT pair, side, player, opponent,
           coalesce(a.same_as, iif(side, name1, name0)) AS new_player,
           coalesce(b.same_as, iif(side, name0, name1)) AS new_opponent
    FROM pair_side JOIN pair ON id = pair
    LEFT JOIN alias a ON a.kind = @BWKB_ALIAS_PLAYER AND a.name = iif(side, name1, name0)
    LEFT JOIN alias b ON b.kind = @BWKB_ALIAS_PLAYER AND b.name = iif(side, name0, name1)
    WHERE (player = :name OR opponent = :name)
      AND (player <> new_player OR opponent <> new_opponent))
