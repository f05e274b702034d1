SELECT what, name, coalesce(used_at, frame), value, option, options
FROM decision
WHERE viewpoint = :viewpoint AND (:with_choices OR what = @BWKB_EVENT_LABEL);
