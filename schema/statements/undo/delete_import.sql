DELETE FROM report WHERE source IN @undone_sources;
DELETE FROM import WHERE id = :import;
DELETE FROM map_spelling
WHERE name NOT IN (SELECT map FROM report WHERE map IS NOT NULL AND +revision > @COMBINED_REVISION);
