coalesce((SELECT same_as FROM alias WHERE kind = @BWKB_ALIAS_PLAYER AND name = :opponent),
         :opponent)
