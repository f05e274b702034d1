-- True if this very source holds the report, false if another with its path does, or else NULL.
SELECT max(id = :source)
FROM (SELECT source FROM report WHERE id = :report
      UNION ALL SELECT source FROM copy WHERE report = :report)
CROSS JOIN source ON id = source
WHERE path = :path;
