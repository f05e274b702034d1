-- The last of each of the bot's values stays. Clearing a whole table is much the quickest.
CREATE TEMP TABLE last_value AS
SELECT * FROM event WHERE (viewpoint, number) IN (
    SELECT viewpoint, max(number) FROM event INDEXED BY event_value
    WHERE what = @BWKB_EVENT_VALUE GROUP BY viewpoint, name COLLATE NOCASE);
DELETE FROM event;
INSERT INTO event SELECT * FROM last_value;
DROP TABLE last_value;
DELETE FROM viewpoint_map;
DELETE FROM unit;
DELETE FROM timing;
DELETE FROM advised_tactic;
DELETE FROM slot_answer WHERE rank > 0;
DELETE FROM verdict WHERE state <> @BWKB_YES;
DELETE FROM base WHERE NOT @base_in_history;
UPDATE viewpoint SET thinned = @KEEP_HISTORY WHERE thinned < @KEEP_HISTORY;
