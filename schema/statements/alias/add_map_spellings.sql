INSERT OR IGNORE INTO map_spelling
SELECT DISTINCT map FROM report WHERE id > :after AND map IS NOT NULL;
