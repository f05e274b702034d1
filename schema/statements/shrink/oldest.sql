-- The sort has read every row before the first is changed.
SELECT id
FROM (SELECT id, recency, thinned FROM viewpoint ORDER BY recency DESC LIMIT -1 OFFSET :spared)
WHERE thinned < :keep
ORDER BY recency;
