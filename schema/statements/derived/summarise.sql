INSERT INTO history_summary
SELECT :viewpoint,
       (SELECT group_concat(
            printf('%d %d %d %d %d', item, nth, started_after, started_by, seen + 1), ' ')
        FROM (SELECT * FROM timing WHERE viewpoint = :viewpoint ORDER BY item, nth)),
       (SELECT group_concat(
            printf('%d %d %d %d %s', state, is_plan, frame,
                   iif(state = @BWKB_YES, coalesce(happened_by, frame), frame), name), char(10))
        FROM (SELECT * FROM verdict
              WHERE viewpoint = :viewpoint AND state IN (@BWKB_YES, @BWKB_NO)
              ORDER BY state, name)),
       :own_rules;
