DELETE FROM event;
DELETE FROM viewpoint_map;
DELETE FROM unit;
DELETE FROM timing;
DELETE FROM advised_tactic;
DELETE FROM verdict WHERE state <> @BWKB_YES;
DELETE FROM base WHERE NOT @base_in_history;
UPDATE viewpoint SET thinned = @KEEP_HISTORY WHERE thinned < @KEEP_HISTORY;
