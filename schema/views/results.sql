-- Views are made anew after every migration. Their columns are only ever added to, and none shows
-- a row's number, which depends on the order of imports.

DROP VIEW IF EXISTS games;
CREATE VIEW games AS
    -- One row a game, with or without a result. If a bot reported it, that bot is the player.
SELECT lower(hex(substr(g.hash, 1, 8))) AS game, s.player, s.opponent,
    coalesce((SELECT same_as FROM alias WHERE kind = 2 AND name = g.map), g.map) AS map,
    datetime(g.time, 'unixepoch') AS time, -- UTC
    g.frames, (g.frames / 1440) || printf(':%02d', g.frames / 24 % 60) AS length,
    CASE g.winner WHEN s.side THEN 'win' WHEN 1 - s.side THEN 'loss' WHEN 2 THEN 'draw' END
        AS result,
    CASE g.winner WHEN s.side THEN s.player WHEN 1 - s.side THEN s.opponent END AS winner,
    (SELECT name FROM term WHERE kind = 'ending' AND id = g.ending) AS ending,
    CASE g.culprit WHEN s.side THEN s.player WHEN 1 - s.side THEN s.opponent END AS culprit,
    (SELECT name FROM race WHERE id = iif(s.side, g.race1, g.race0)) AS player_race,
    (SELECT name FROM race WHERE id = iif(s.side, g.race0, g.race1)) AS opponent_race,
    iif(s.side, g.opening1, g.opening0) AS opening,
    iif(g.revision < 0, (SELECT count(*) FROM report WHERE part_of = g.id), 1) AS reports,
    (SELECT min(f.path) FROM report r LEFT JOIN copy c ON c.report = r.id
        JOIN source f ON f.id IN (r.source, c.source)
        WHERE r.id = g.id OR r.part_of = g.id) AS source -- `reports` has them all
FROM seat s JOIN report g ON g.pair = s.pair AND g.first_side = s.side
WHERE g.part_of IS NULL;

DROP VIEW IF EXISTS results;
CREATE VIEW results AS
    -- Each game that started, twice: once from each player's side.
SELECT lower(hex(substr(g.hash, 1, 8))) AS game, s.player, s.opponent,
    coalesce((SELECT same_as FROM alias WHERE kind = 2 AND name = g.map), g.map) AS map,
    datetime(g.time, 'unixepoch') AS time, -- UTC
    g.sequence, -- orders games with no time or the same time
    g.frames, (g.frames / 1440) || printf(':%02d', g.frames / 24 % 60) AS length,
    CASE g.winner WHEN s.side THEN 'win' WHEN 1 - s.side THEN 'loss' WHEN 2 THEN 'draw' END
        AS result,
    g.winner = s.side AS won, -- 1, 0, or NULL without a result
    (SELECT name FROM term WHERE kind = 'ending' AND id = g.ending) AS ending,
    CASE g.culprit WHEN s.side THEN s.player WHEN 1 - s.side THEN s.opponent END AS culprit,
    (SELECT name FROM race WHERE id = iif(s.side, g.race1, g.race0)) AS player_race,
    (SELECT name FROM race WHERE id = iif(s.side, g.race0, g.race1)) AS opponent_race,
    iif(s.side, g.opening1, g.opening0) AS opening,
    iif(s.side, g.opening0, g.opening1) AS opponent_opening,
    iif(s.side, g.version1, g.version0) AS version,
    iif(s.side, g.score1, g.score0) AS score,
    iif(s.side, g.score0, g.score1) AS opponent_score
FROM seat s JOIN report g ON g.pair = s.pair
WHERE g.part_of IS NULL AND g.ending <> 4;

DROP VIEW IF EXISTS standings;
CREATE VIEW standings AS
    -- Each player's record. `games` counts games with a result, and tallies that no reports cover.
SELECT player, sum(games) AS games, sum(wins) AS wins, sum(games - wins - draws) AS losses,
    sum(draws) AS draws, round(100.0 * sum(wins) / sum(games), 1) AS win_percent,
    count(*) AS opponents
FROM total WHERE opening = '' GROUP BY player;

DROP VIEW IF EXISTS matchups;
CREATE VIEW matchups AS
    -- Each player's record against each opponent. `tallied` is 1 where it comes from tallies.
SELECT player, opponent, games, wins, games - wins - draws AS losses, draws,
    round(100.0 * wins / games, 1) AS win_percent, tallied
FROM total WHERE opening = '';

DROP VIEW IF EXISTS opening_results;
CREATE VIEW opening_results AS
    -- The same for each of the player's openings.
SELECT player, opponent, opening, games, wins, games - wins - draws AS losses, draws,
    round(100.0 * wins / games, 1) AS win_percent, tallied
FROM total WHERE opening <> '';

DROP VIEW IF EXISTS map_results;
CREATE VIEW map_results AS
    -- The same for each map. Tallies know no map.
SELECT player, opponent, map, count(*) AS games, sum(won) AS wins,
    round(100.0 * avg(won), 1) AS win_percent
FROM results WHERE won IS NOT NULL GROUP BY player, opponent, map;

DROP VIEW IF EXISTS reports;
CREATE VIEW reports AS
    -- What each source said of each game, in its own spelling: one row a report and file.
SELECT DISTINCT lower(hex(substr(g.hash, 1, 8))) AS game, lower(hex(r.hash)) AS report,
    iif(r.first_side, p.name1, p.name0) AS player, iif(r.first_side, p.name0, p.name1) AS opponent,
    (SELECT name FROM term WHERE kind = 'origin' AND id = r.origin) AS origin,
    r.map, datetime(r.time, 'unixepoch') AS time, r.frames,
    CASE r.winner WHEN r.first_side THEN 'win' WHEN 1 - r.first_side THEN 'loss' WHEN 2 THEN 'draw'
        END AS result,
    (SELECT name FROM term WHERE kind = 'ending' AND id = r.ending) AS ending,
    r.format, r.key, f.path AS source
FROM pair p JOIN report r ON r.pair = p.id JOIN report g ON g.id = coalesce(r.part_of, r.id)
    LEFT JOIN copy c ON c.report = r.id JOIN source f ON f.id IN (r.source, c.source);

DROP VIEW IF EXISTS doubtful_matches;
CREATE VIEW doubtful_matches AS
    -- Games that may be one with another game, and are counted apart. `other` is the likeliest.
SELECT lower(hex(substr(g.hash, 1, 8))) AS game, nullif(lower(hex(substr(h.hash, 1, 8))), '') AS other,
    s.player, s.opponent, (SELECT name FROM term WHERE kind = 'doubt' AND id = d.reason) AS reason,
    r.format, o.format AS other_format, r.map, o.map AS other_map,
    datetime(r.time, 'unixepoch') AS time, datetime(o.time, 'unixepoch') AS other_time,
    r.frames, o.frames AS other_frames
FROM doubt d CROSS JOIN report r ON r.id = d.report
    JOIN report g ON g.id = coalesce(r.part_of, r.id)
    JOIN seat s ON s.pair = r.pair AND s.side = r.first_side
    LEFT JOIN report o ON o.id = d.other LEFT JOIN report h ON h.id = coalesce(o.part_of, o.id);

DROP VIEW IF EXISTS tallies;
CREATE VIEW tallies AS
    -- Totals from learning files that list no games: of each, the latest snapshot.
SELECT s.player, s.opponent, nullif(t.opening, '') AS opening, t.games, t.wins, t.key,
    min(f.path) AS source
FROM seat s JOIN tally t USING (pair, side) JOIN source f ON f.id = t.source
WHERE NOT EXISTS (SELECT 1 FROM tally u
    WHERE (u.pair, u.side, u.key, u.opening) = (t.pair, t.side, t.key, t.opening)
        AND (u.games, u.wins) > (t.games, t.wins))
GROUP BY s.player, s.opponent, t.pair, t.side, t.key, t.opening;

DROP VIEW IF EXISTS aliases;
CREATE VIEW aliases AS
    -- Other names of players and maps.
SELECT iif(kind = 1, 'player', 'map') AS kind, name, same_as FROM alias;
