DELETE FROM doubt
WHERE report IN (SELECT id FROM pair_side CROSS JOIN report USING (pair)
                 WHERE player = :player AND opponent = :opponent);
