SELECT count(*) FROM declaration WHERE source IN @undone_sources;
