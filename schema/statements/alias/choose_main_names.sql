DELETE FROM alias WHERE kind = :kind;

-- Of the names that declarations connect, the main one is the first that is no alias itself.
WITH RECURSIVE
    link (name, other) AS (SELECT name, same_as FROM declaration WHERE kind = :kind
                           UNION SELECT same_as, name FROM declaration WHERE kind = :kind),
    reach (name, other) AS (SELECT name, name FROM link
                            UNION SELECT r.name, l.other FROM reach r JOIN link l ON l.name = r.other)
INSERT INTO alias
SELECT :kind, name, other
FROM (SELECT name, other, row_number() OVER (
          PARTITION BY name
          ORDER BY other IN (SELECT name FROM declaration WHERE kind = :kind), other) AS place
      FROM reach)
WHERE place = 1 AND name <> other;
