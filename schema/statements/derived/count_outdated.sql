-- Without their events, these cannot be derived again.
SELECT count(*) FROM viewpoint
WHERE thinned IN (@KEEP_DERIVED, @KEEP_HISTORY) AND stamp IS NOT :stamp;
