-- Terrain is new. Three tables and an index get plainer names.
-- They are copied, because ALTER TABLE takes milliseconds even in an empty database, and a game at a
-- tournament makes several of those.

CREATE TABLE pair_side (
    -- A pair from each of its two sides, with aliases resolved.
    pair INTEGER NOT NULL REFERENCES pair ON DELETE CASCADE,
    side INTEGER NOT NULL,
    player TEXT NOT NULL,
    opponent TEXT NOT NULL,
    PRIMARY KEY (pair, side)
) WITHOUT ROWID;
INSERT INTO pair_side SELECT * FROM seat;
DROP TABLE seat;
CREATE INDEX pair_side_player ON pair_side (player, opponent);
CREATE INDEX pair_side_opponent ON pair_side (opponent, player);

CREATE TABLE advised_tactic (
    -- Derived: each tactic that was advised at some time.
    viewpoint INTEGER NOT NULL REFERENCES viewpoint ON DELETE CASCADE,
    tactic TEXT NOT NULL,
    advised_at INTEGER,
    start_at INTEGER, -- this and ready_by only if it was still advised at the end
    ready_by INTEGER,
    reason TEXT,
    PRIMARY KEY (viewpoint, tactic)
) WITHOUT ROWID;
INSERT INTO advised_tactic SELECT * FROM counsel;
DROP TABLE counsel;

CREATE TABLE history_summary (
    -- Derived: a viewpoint's timings and verdicts again, as words between spaces. A game's start
    -- reads those of a thousand games, which takes several times as long row by row.
    viewpoint INTEGER PRIMARY KEY REFERENCES viewpoint ON DELETE CASCADE,
    timings TEXT, -- item, nth, started_after, started_by, seen + 1 or 0
    verdicts TEXT, -- a line for each yes and no: state, is_plan, frame, happened_by, name
    own_rules INTEGER NOT NULL -- 1 if rules beside the shipped ones were loaded
);
INSERT INTO history_summary SELECT *, FALSE FROM sketch;
DROP TABLE sketch;

DROP INDEX report_telling;
CREATE INDEX report_with_detail ON report (pair, time)
    WHERE event_sides > 0 OR opening0 IS NOT NULL OR opening1 IS NOT NULL;

INSERT INTO term VALUES ('event', 19, 'crew');
CREATE INDEX event_value ON event (viewpoint, name) WHERE what = 13; -- BWKB_EVENT_VALUE

CREATE TABLE map_terrain (
    -- The tiles of a map, once for all the games that gave them.
    id INTEGER PRIMARY KEY, -- a hash of the tiles
    tiles BLOB NOT NULL     -- packed as kb/store/tiles.c describes
);

CREATE TABLE viewpoint_map (
    -- The map of a viewpoint that still has its events.
    viewpoint INTEGER PRIMARY KEY REFERENCES viewpoint ON DELETE CASCADE,
    terrain INTEGER REFERENCES map_terrain, -- its own
    frame INTEGER,                          -- at which that was given
    resources INTEGER, -- derived: a hash of the map's size and the places of its resources
    borrowed INTEGER   -- derived: the terrain that its derived rows were made with, if not its own
);
CREATE INDEX viewpoint_map_terrain ON viewpoint_map (terrain);
CREATE INDEX viewpoint_map_resources ON viewpoint_map (resources, terrain);

CREATE TRIGGER map_terrain_unused AFTER DELETE ON viewpoint_map
BEGIN
    DELETE FROM map_terrain
    WHERE id = old.terrain AND NOT EXISTS (SELECT 1 FROM viewpoint_map WHERE terrain = old.terrain);
END;

CREATE TABLE slot_answer (
    -- Derived: the likeliest plans of each slot at the game's end, without the opponent's history.
    viewpoint INTEGER NOT NULL REFERENCES viewpoint ON DELETE CASCADE,
    slot INTEGER NOT NULL, -- a BWKB_SLOT_ value
    rank INTEGER NOT NULL, -- 0 for the best
    plan TEXT NOT NULL,
    permille INTEGER NOT NULL,
    PRIMARY KEY (viewpoint, slot, rank)
) WITHOUT ROWID;

-- A bot's own loss at the frame limit is no result, as in kb/stopped.c. Nothing is lost, as
-- only such a loss gives a live game this ending.
UPDATE report SET winner = NULL, ending = 3
WHERE origin = 1 AND winner = 1 - first_side AND ending = 0 AND revision >= 0
  AND (frames - 85714 BETWEEN 0 AND 240 OR frames - 86400 BETWEEN 0 AND 240);
UPDATE report SET winner = (SELECT max(winner) FROM report p WHERE p.part_of = report.id), ending = 3
WHERE id IN (SELECT part_of FROM report WHERE origin = 1 AND ending = 3 AND winner IS NULL)
  AND NOT EXISTS (SELECT 1 FROM report p WHERE p.part_of = report.id AND p.winner = report.winner);
UPDATE total SET (games, wins) = (
    SELECT count(*), coalesce(sum(winner = side), 0) FROM pair_side s JOIN report USING (pair)
    WHERE s.player = total.player AND s.opponent = total.opponent AND part_of IS NULL
      AND winner IS NOT NULL AND ending <> 4 AND total.opening IN ('', iif(side, opening1, opening0)))
WHERE NOT tallied AND (player, opponent) IN (
    SELECT player, opponent FROM report JOIN pair_side USING (pair) WHERE origin = 1 AND ending = 3);
DELETE FROM total WHERE games = 0;

CREATE TABLE last_other_report (
    -- A cache, so that a bot's next game need not be compared with all that went before.
    player TEXT NOT NULL,
    opponent TEXT NOT NULL,
    time INTEGER NOT NULL, -- the latest that a report of theirs can have, but for the player's own
    PRIMARY KEY (player, opponent)
) WITHOUT ROWID;

CREATE TABLE map_spelling (
    -- Each name that a report gives its map. Those of one map are aliases without a declaration.
    name TEXT PRIMARY KEY
) WITHOUT ROWID;
INSERT INTO map_spelling SELECT DISTINCT map FROM report WHERE map IS NOT NULL;
