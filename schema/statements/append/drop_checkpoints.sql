DELETE FROM report
WHERE pair = :pair AND hash = :hash AND origin = @BWKB_FROM_CHECKPOINT AND part_of IS NULL
  AND revision > @COMBINED_REVISION AND winner IS NULL AND time = :time AND frames < :frames;
