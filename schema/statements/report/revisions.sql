SELECT id, revision, digest FROM report
WHERE pair = :pair AND hash = :hash AND revision > @COMBINED_REVISION;
