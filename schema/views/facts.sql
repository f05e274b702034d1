-- The facts that the database was last written with. Names are BWAPI's.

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
       (i.frames / 1440) || printf(':%02d', i.frames / 24 % 60) AS build_time,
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
