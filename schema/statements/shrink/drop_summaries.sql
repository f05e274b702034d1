-- Of the older half of the games that have one.
UPDATE viewpoint SET thinned = @KEEP_CHOICES
WHERE id IN (SELECT id FROM viewpoint WHERE thinned < @KEEP_CHOICES ORDER BY recency
             LIMIT (SELECT count(*) / 2 FROM viewpoint WHERE thinned < @KEEP_CHOICES));
DELETE FROM verdict WHERE viewpoint IN @bare_viewpoints;
DELETE FROM base WHERE viewpoint IN @bare_viewpoints;
DELETE FROM slot_answer WHERE viewpoint IN @bare_viewpoints;
DELETE FROM history_summary WHERE viewpoint IN @bare_viewpoints;
