SELECT name0, name1 FROM pair
WHERE id IN (SELECT pair FROM doubt CROSS JOIN report r ON r.id = doubt.report);
