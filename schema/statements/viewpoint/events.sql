SELECT what, frame, id, kind, type, x, y, hp, shields, energy, cooldown, amount, extra, flags,
       name, value, NULL, NULL, number
FROM event WHERE viewpoint = :viewpoint
UNION ALL
SELECT what, frame, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, used_at, NULL, 0,
       name, value, option, options, number
FROM decision WHERE viewpoint = :viewpoint
ORDER BY number;
