SELECT max(id) FROM import WHERE :import = @BWKB_UNSET OR id = :import;
