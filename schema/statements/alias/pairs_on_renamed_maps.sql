SELECT name0, name1 FROM pair
WHERE id IN (SELECT pair FROM report
             WHERE map IN (SELECT name FROM alias WHERE kind = @BWKB_ALIAS_MAP))
  AND EXISTS (SELECT 1 FROM alias WHERE kind = @BWKB_ALIAS_MAP);
