SELECT * FROM event WHERE viewpoint = :viewpoint AND :keep = @KEEP_ALL
UNION ALL
SELECT * FROM event WHERE viewpoint = :viewpoint AND :keep > @KEEP_ALL AND number IN (@last_values);
