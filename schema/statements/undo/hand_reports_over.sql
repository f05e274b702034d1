-- A report that another source holds too passes to that one.
DELETE FROM copy WHERE source IN @undone_sources;

UPDATE report SET source = (SELECT min(source) FROM copy WHERE report = id)
WHERE id IN (SELECT report FROM copy) AND source IN @undone_sources;

DELETE FROM copy WHERE source = (SELECT source FROM report WHERE id = copy.report);
