-- What a player saw of its opponent, and what follows from that.
-- A time in a game is m:ss, and its column that ends in "frame" is the number to sort and compare.

DROP VIEW IF EXISTS viewpoints;
CREATE VIEW viewpoints AS
-- Each side of a game that has events. The views of plans, timings and so on start from it.
SELECT lower(hex(substr(r.hash, 1, @GAME_ID_BYTES))) AS game,
       datetime(r.time, 'unixepoch') AS time,
       s.player,
       s.opponent,
       CASE WHEN r.winner = @DRAWN THEN 'draw' WHEN r.winner = s.side THEN 'win'
            WHEN r.winner IS NOT NULL THEN 'loss' END AS result,
       iif(r.ending = @BWKB_NEVER_STARTED, NULL, r.winner = s.side) AS won,
       coalesce((SELECT same_as FROM alias WHERE kind = @BWKB_ALIAS_MAP AND name = r.map), r.map) AS map,
       iif(s.side, r.opening1, r.opening0) AS opening,
       iif(s.side, r.opening0, r.opening1) AS opponent_opening,
       (SELECT name FROM race WHERE id = v.self_race) AS player_race,
       (SELECT name FROM race WHERE id = v.enemy_race) AS opponent_race, -- as played
       iif(v.orders, 'orders', 'scouting') AS basis, -- orders come from replays and data sets
       -- 1 for one viewpoint of each player and game: the orders, if there are both
       v.orders OR NOT EXISTS (SELECT 1 FROM viewpoint WHERE game = v.game
                               AND game_side = v.game_side AND orders = 1) AS is_fullest,
       r.frames,
       r.sequence,
       v.watched AS watched_frame, -- when the opponent was last in sight
       v.thinned,                  -- above 0 if its sightings were dropped to save space
       v.tag AS viewpoint,         -- joins this view to the others
       -- the least that the opponent had mined and spent at the end
       v.minerals_mined, v.gas_mined, v.minerals_spent, v.gas_spent,
       -- own, borrowed from another game on the same map, or NULL
       (SELECT CASE WHEN m.terrain IS NOT NULL THEN 'own'
                    WHEN m.borrowed IS NOT NULL THEN 'borrowed' END
        FROM viewpoint_map m WHERE m.viewpoint = v.id) AS terrain
FROM pair_side s
JOIN report r ON r.pair = s.pair AND r.event_sides > 0
JOIN viewpoint v ON v.game = r.id
WHERE s.side = +v.game_side; -- The plus keeps the planner from starting at the side.

DROP VIEW IF EXISTS inferences;
CREATE VIEW inferences AS
-- Every unit type, tech and upgrade that the opponent had or started, and why that is certain.
SELECT v.game, v.player, v.opponent, v.basis,
       i.name,
       (SELECT name FROM term WHERE kind = 'kind' AND id = i.kind) AS kind, -- unit, tech or upgrade
       i.is_building IS 1 AS is_building,
       i.level,
       (SELECT name FROM term WHERE kind = 'status' AND id = t.status) AS status,
       @clock(t.started_by) AS started_by,
       replace((SELECT name FROM term WHERE kind = 'link' AND id = t.link), '%s',
               coalesce((SELECT name FROM item WHERE id = t.because), '?')) AS reason,
       (SELECT name FROM item WHERE id = t.because) AS because,
       @clock(t.seen) AS first_seen,
       t.started_by AS started_by_frame,
       t.seen AS first_seen_frame,
       t.evidence_frame, -- of the event at the end of the chain of reasons
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN timing t ON t.viewpoint = w.id AND t.nth = 1
CROSS JOIN item i ON i.id = t.item;

DROP VIEW IF EXISTS timings;
CREATE VIEW timings AS
-- The opponent started its Nth of a thing between two times, which are the same for an order.
SELECT v.game, v.time, v.player, v.opponent, v.result, v.player_race, v.opponent_race, v.basis,
       i.name,
       i.level,
       t.nth, -- up to 8; starting units count, so the first expansion is the second depot
       @clock(t.started_after) AS started_after,
       @clock(t.started_by) AS started_by,
       t.started_after AS started_after_frame,
       t.started_by AS started_by_frame,
       (SELECT name FROM term WHERE kind = 'kind' AND id = i.kind) AS kind,
       i.is_building IS 1 AS is_building,
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN timing t ON t.viewpoint = w.id
CROSS JOIN item i ON i.id = t.item;

DROP VIEW IF EXISTS usual_timings;
CREATE VIEW usual_timings AS
-- The spread of started_by over the games in which the thing is known. Scouting finds things late
-- and misses some; `bwkb timings` allows for that.
SELECT opponent, opponent_race, basis, name, level, nth, games,
       @clock(earliest) AS earliest,
       @clock(median) AS median,
       @clock(latest) AS latest,
       earliest AS earliest_frame, early AS first_quartile_frame, median AS median_frame,
       late AS third_quartile_frame, latest AS latest_frame, is_building
FROM (SELECT *,
             json_extract(sorted, printf('$[%d]', (games - 1) / 4)) AS early,
             json_extract(sorted, printf('$[%d]', (games - 1) / 2)) AS median,
             json_extract(sorted, printf('$[%d]', (3 * games - 1) / 4)) AS late
      -- A window function would read every opponent's games to answer for one.
      FROM (SELECT *, (SELECT json_group_array(value)
                       FROM (SELECT value FROM json_each(frames) ORDER BY value)) AS sorted
            FROM (SELECT opponent, opponent_race, basis, name, level, nth, is_building,
                         count(*) AS games, json_group_array(started_by_frame) AS frames,
                         min(started_by_frame) AS earliest, max(started_by_frame) AS latest
                  FROM timings
                  GROUP BY opponent, opponent_race, basis, name, level, nth)));

DROP VIEW IF EXISTS units;
CREATE VIEW units AS
-- Each of the opponent's units, and each mineral field and geyser, as it was last seen.
SELECT v.game, v.player, v.opponent,
       u.id,
       (SELECT name FROM item WHERE id = u.item) AS type,
       (SELECT name FROM term WHERE kind = 'presence' AND id = u.presence) AS presence,
       @clock(u.first_seen) AS first_seen,
       @clock(u.last_seen) AS last_seen,
       u.x, u.y, u.hp, u.shields, u.energy, u.resources,
       u.first_seen AS first_seen_frame,
       u.last_seen AS last_seen_frame,
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN unit u ON u.viewpoint = w.id;

DROP VIEW IF EXISTS bases;
CREATE VIEW bases AS
-- Each base location at the end of a game, with the resources that were last seen there.
SELECT v.game, v.player, v.opponent, v.map,
       b.id, b.x, b.y,
       CASE WHEN b.roles & @BWKB_BASE_OUR_MAIN THEN 'player main'
            WHEN b.roles & @BWKB_BASE_OUR_NATURAL THEN 'player natural'
            WHEN b.roles & @BWKB_BASE_ENEMY_MAIN THEN 'opponent main'
            WHEN b.roles & @BWKB_BASE_ENEMY_NATURAL THEN 'opponent natural'
            WHEN b.roles & @BWKB_BASE_START THEN 'start'
            WHEN b.roles & @BWKB_BASE_ISLAND THEN 'island' END AS role,
       (SELECT name FROM term WHERE kind = 'owner' AND id = b.owner) AS owner,
       -- when a depot of the opponent's was first seen there
       @clock(b.taken_at) AS taken_by,
       @clock(b.scouted) AS last_scouted,
       b.mineral_fields, b.geysers, b.minerals, b.gas,
       b.taken_at AS taken_by_frame,
       b.scouted AS last_scouted_frame,
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN base b ON b.viewpoint = w.id;
