SELECT name, value FROM event WHERE viewpoint = :viewpoint AND number IN (@last_values);
