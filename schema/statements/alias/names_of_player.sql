SELECT @main_player
UNION SELECT name FROM alias WHERE kind = @BWKB_ALIAS_PLAYER AND same_as = @main_player;
