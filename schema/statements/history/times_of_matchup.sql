SELECT recency FROM viewpoint v INDEXED BY viewpoint_matchup
WHERE @is_of_matchup
ORDER BY recency DESC
LIMIT 2 * :most;
