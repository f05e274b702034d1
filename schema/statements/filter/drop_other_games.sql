-- Tallies have no time, map or version, so no filter keeps them.
DELETE FROM tally;

DELETE FROM report WHERE coalesce(part_of, id) NOT IN (
    SELECT r.id FROM pair_side s CROSS JOIN report r ON r.pair = s.pair
    WHERE r.part_of IS NULL
      AND (:since IS NULL OR r.time >= :since)
      AND (:until IS NULL OR r.time <= :until)
      AND (:map IS NULL OR :map = coalesce(
           (SELECT same_as FROM alias WHERE kind = @BWKB_ALIAS_MAP AND name = r.map), r.map))
      AND (:version IS NULL OR (iif(s.side, r.version1, r.version0) = :version
                                AND iif(:player IS NULL, s.side = r.first_side, s.player = :player))));
