SELECT name0, name1 FROM pair
WHERE id IN (SELECT pair FROM report WHERE source IN @undone_sources
             UNION SELECT pair FROM tally WHERE source IN @undone_sources);
