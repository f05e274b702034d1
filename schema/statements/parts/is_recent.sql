(:since IS NULL OR r.time >= :since)
