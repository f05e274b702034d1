SELECT name, frame, is_plan, coalesce(happened_by, frame)
FROM verdict
WHERE viewpoint = :viewpoint AND state = @BWKB_YES;
