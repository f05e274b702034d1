-- The condition of the index report_with_detail.
(event_sides > 0 OR opening0 IS NOT NULL OR opening1 IS NOT NULL)
