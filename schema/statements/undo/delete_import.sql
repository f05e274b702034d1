DELETE FROM report WHERE source IN @undone_sources;
DELETE FROM import WHERE id = :import;
