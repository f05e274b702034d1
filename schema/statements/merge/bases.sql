SELECT * FROM base WHERE viewpoint = :viewpoint AND (:keep < @KEEP_HISTORY OR @base_in_history);
