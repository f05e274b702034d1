SELECT * FROM verdict
WHERE viewpoint = :viewpoint AND state <= iif(:keep < @KEEP_HISTORY, @BWKB_UNKNOWN, @BWKB_YES);
