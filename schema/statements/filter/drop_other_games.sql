-- Tallies have no time, map or version, so no filter keeps them.
DELETE FROM tally;

DELETE FROM report WHERE coalesce(part_of, id) NOT IN (
    SELECT r.id FROM pair_side s CROSS JOIN report r ON r.pair = s.pair
    WHERE r.part_of IS NULL
      AND (:since IS NULL OR r.time >= :since)
      AND (:until IS NULL OR r.time <= :until)
      AND (:map IS NULL OR :map = coalesce(
           (SELECT same_as FROM alias WHERE kind = @BWKB_ALIAS_MAP AND name = r.map), r.map))
      AND CASE WHEN :version IS NULL THEN 1
               WHEN :player IS NOT NULL
               THEN s.player = :player AND iif(s.side, r.version1, r.version0) = :version
               WHEN r.revision >= 0 THEN iif(r.first_side, r.version1, r.version0) = :version
               -- Each of a game's reports names its own bot first.
               ELSE EXISTS (SELECT 1 FROM report p WHERE p.part_of = r.id
                            AND iif(p.first_side, p.version1, p.version0) = :version) END);
