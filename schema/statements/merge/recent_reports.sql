-- A game has up to four rows: its reports, and the one that combines them.
SELECT id
FROM (SELECT id, time, row_number() OVER (ORDER BY id DESC) AS place
      FROM report
      WHERE +revision > @COMBINED_REVISION
        AND id > min(:after, (SELECT max(id) FROM report) - 4 * :most))
WHERE id > :after OR place <= iif(time >= :since, :most, :last)
ORDER BY id;
