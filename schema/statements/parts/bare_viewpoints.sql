(SELECT id FROM viewpoint WHERE thinned = @KEEP_CHOICES)
