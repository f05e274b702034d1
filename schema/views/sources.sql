-- Where the games came from.

DROP VIEW IF EXISTS reports;
CREATE VIEW reports AS
-- What each file said of a game, with its own verdict and its own spelling of the map.
SELECT lower(hex(substr(g.hash, 1, @GAME_ID_BYTES))) AS game,
       lower(hex(r.hash)) AS report,
       (SELECT name FROM term WHERE kind = 'origin' AND id = r.origin) AS origin,
       datetime(r.time, 'unixepoch') AS time,
       s.player,
       s.opponent,
       CASE WHEN r.winner = @DRAWN THEN 'draw' WHEN r.winner = s.side THEN 'win'
            WHEN r.winner IS NOT NULL THEN 'loss' END AS result,
       -- 1 if a more trusted report gave the game another result
       CASE WHEN r.winner IS NULL THEN 0
            WHEN g.pair = r.pair OR @DRAWN IN (g.winner, r.winner) THEN g.winner IS NOT r.winner
            ELSE (SELECT player FROM pair_side WHERE pair = g.pair AND side = g.winner)
                 IS NOT iif(r.winner = s.side, s.player, s.opponent) END AS overruled,
       r.map,
       @clock(r.frames) AS length,
       r.frames,
       (SELECT name FROM term WHERE kind = 'ending' AND id = r.ending) AS ending,
       r.format,
       r.key,
       f.path AS source
FROM pair_side s
CROSS JOIN report r ON r.pair = s.pair AND r.first_side = s.side
CROSS JOIN report g ON g.id = coalesce(r.part_of, r.id)
CROSS JOIN source f ON f.id IN (
    -- A path counts once, however often it was imported.
    SELECT min(id) FROM source
    WHERE id IN (SELECT r.source UNION ALL SELECT source FROM copy WHERE report = r.id)
    GROUP BY path);

DROP VIEW IF EXISTS doubtful_matches;
CREATE VIEW doubtful_matches AS
-- Games that may be the same as another one, and are counted apart.
SELECT lower(hex(substr(g.hash, 1, @GAME_ID_BYTES))) AS game,
       nullif(lower(hex(substr(h.hash, 1, @GAME_ID_BYTES))), '') AS other_game, -- the likeliest
       s.player,
       s.opponent,
       (SELECT name FROM term WHERE kind = 'doubt' AND id = d.reason) AS reason,
       r.format, o.format AS other_format,
       r.map, o.map AS other_map,
       datetime(r.time, 'unixepoch') AS time, datetime(o.time, 'unixepoch') AS other_time,
       r.frames, o.frames AS other_frames
FROM doubt d
CROSS JOIN report r ON r.id = d.report
CROSS JOIN report g ON g.id = coalesce(r.part_of, r.id)
CROSS JOIN pair_side s ON s.pair = r.pair AND s.side = r.first_side
LEFT JOIN report o ON o.id = d.other
LEFT JOIN report h ON h.id = coalesce(o.part_of, o.id);

DROP VIEW IF EXISTS tallies;
CREATE VIEW tallies AS
-- Totals from learning files that list no games: the latest snapshot of each.
SELECT s.player, s.opponent, nullif(t.opening, '') AS opening, t.games, t.wins,
       nullif(t.key, '') AS key, min(f.path) AS source
FROM pair_side s
JOIN tally t ON t.pair = s.pair AND t.side = s.side
JOIN source f ON f.id = t.source
WHERE NOT EXISTS (
    SELECT 1 FROM tally u
    WHERE (u.pair, u.side, u.key, u.opening) = (t.pair, t.side, t.key, t.opening)
      AND (u.games, u.wins) > (t.games, t.wins))
GROUP BY s.player, s.opponent, t.pair, t.side, t.key, t.opening;

DROP VIEW IF EXISTS imports;
CREATE VIEW imports AS
-- Each import or merge that stored something. `bwkb undo` takes its number.
SELECT id AS import, datetime(time, 'unixepoch') AS time, note,
       (SELECT count(*) FROM source WHERE source.import = import.id) AS files
FROM import;

DROP VIEW IF EXISTS sources;
CREATE VIEW sources AS
-- The files of those imports.
SELECT import, path AS source, format
FROM source
WHERE import IS NOT NULL;

DROP VIEW IF EXISTS aliases;
CREATE VIEW aliases AS
-- Declared names that the other views replace with a main name.
SELECT iif(kind = @BWKB_ALIAS_PLAYER, 'player', 'map') AS kind, name, same_as
FROM alias
WHERE (kind, name) IN (SELECT kind, name FROM declaration
                       UNION SELECT kind, same_as FROM declaration);
