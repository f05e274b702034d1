-- Linking drops earlier checkpoints, but cannot tell which of two in one frame is the later.
DELETE FROM report
WHERE pair = :pair AND hash = :hash AND revision > @COMBINED_REVISION
  AND origin = @BWKB_FROM_CHECKPOINT AND frames = :frames;
