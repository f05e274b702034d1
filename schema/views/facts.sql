-- The facts that the database was last written with. Names are BWAPI's.

DROP VIEW IF EXISTS facts;
CREATE VIEW facts AS
-- One row: the game whose games the database holds, such as bw or sc2, and the speed of its clock.
SELECT coalesce((SELECT value FROM setting WHERE name = 'game'), 'bw') AS name,
       coalesce((SELECT value FROM setting WHERE name = 'frames_per_minute'),
                60 * @BWKB_FRAMES_PER_SECOND) AS frames_per_minute;

DROP VIEW IF EXISTS items;
CREATE VIEW items AS
-- Every unit type, tech and level of an upgrade.
SELECT i.name,
       (SELECT name FROM term WHERE kind = 'kind' AND id = i.kind) AS kind, -- unit, tech or upgrade
       i.is_building IS 1 AS is_building,
       i.level,
       (SELECT name FROM race WHERE id = i.race) AS race,
       i.minerals, i.gas,
       i.supply / 2.0 AS supply, -- as the game shows it
       @clock(i.frames) AS build_time,
       i.hp, i.shields, i.armor, i.sight,
       (SELECT name FROM item WHERE id = i.ground_weapon) AS ground_weapon,
       (SELECT name FROM item WHERE id = i.air_weapon) AS air_weapon,
       i.frames AS build_frames,
       i.type AS bwapi_id
FROM item i
WHERE i.kind IN (@BWKB_UNIT, @BWKB_TECH, @BWKB_UPGRADE);

DROP VIEW IF EXISTS weapons;
CREATE VIEW weapons AS
-- Before upgrades. The cooldown is in frames, and the range in pixels.
SELECT name, damage, cooldown, max_range, type AS bwapi_id
FROM item
WHERE kind = @BWKB_WEAPON;

DROP VIEW IF EXISTS tech_tree;
CREATE VIEW tech_tree AS
-- What each item is made by, and what else it directly requires.
SELECT i.name,
       i.level,
       (SELECT name FROM race WHERE id = i.race) AS race,
       iif(n.is_maker, 'made by', 'requires') AS relation,
       p.name AS needs,
       p.level AS needs_level
FROM need n
JOIN item i ON i.id = n.item
JOIN item p ON p.id = n.needs;
