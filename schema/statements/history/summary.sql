SELECT timings, verdicts FROM history_summary WHERE viewpoint = :viewpoint;
