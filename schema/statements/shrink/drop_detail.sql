DELETE FROM event WHERE viewpoint = :viewpoint AND number NOT IN (@last_values);
DELETE FROM viewpoint_map WHERE viewpoint = :viewpoint;
DELETE FROM unit WHERE viewpoint = :viewpoint;
DELETE FROM timing WHERE viewpoint = :viewpoint AND :keep >= @KEEP_HISTORY;
DELETE FROM advised_tactic WHERE viewpoint = :viewpoint AND :keep >= @KEEP_HISTORY;
DELETE FROM slot_answer WHERE viewpoint = :viewpoint
    AND :keep >= iif(rank = 0, @KEEP_CHOICES, @KEEP_HISTORY);
DELETE FROM verdict WHERE viewpoint = :viewpoint
    AND :keep >= iif(state = @BWKB_YES, @KEEP_CHOICES, @KEEP_HISTORY);
DELETE FROM base WHERE viewpoint = :viewpoint
    AND :keep >= iif(@base_in_history, @KEEP_CHOICES, @KEEP_HISTORY);
DELETE FROM history_summary WHERE viewpoint = :viewpoint AND :keep >= @KEEP_CHOICES;
UPDATE viewpoint SET thinned = :keep WHERE id = :viewpoint;
