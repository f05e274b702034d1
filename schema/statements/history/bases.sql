SELECT x, y, roles, taken_at FROM base
WHERE viewpoint = :viewpoint AND @base_in_history
ORDER BY taken_at, id;
