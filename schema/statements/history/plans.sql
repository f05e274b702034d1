SELECT name, frame, coalesce(happened_by, frame)
FROM verdict
WHERE viewpoint = :viewpoint AND state = @BWKB_YES AND is_plan;
