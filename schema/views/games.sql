-- Games and their sums.
-- Views are made anew after every migration, and their columns are only ever added to. But for
-- the numbers of imports, no value in them depends on the order in which games arrived.

DROP VIEW IF EXISTS results;
CREATE VIEW results AS
-- Each game twice, once from each player's side.
SELECT lower(hex(substr(r.hash, 1, @GAME_ID_BYTES))) AS game,
       datetime(r.time, 'unixepoch') AS time, -- the start, in UTC
       s.player,
       s.opponent,
       CASE WHEN r.winner = @DRAWN THEN 'draw' WHEN r.winner = s.side THEN 'win'
            WHEN r.winner IS NOT NULL THEN 'loss' END AS result,
       iif(r.ending = @BWKB_NEVER_STARTED, NULL, r.winner = s.side) AS won, -- 1 or 0; NULL if it does not count
       coalesce((SELECT same_as FROM alias WHERE kind = @BWKB_ALIAS_MAP AND name = r.map), r.map) AS map,
       @clock(r.frames) AS length,
       r.frames,
       (SELECT name FROM race WHERE id = iif(s.side, r.race1, r.race0)) AS player_race,
       (SELECT name FROM race WHERE id = iif(s.side, r.race0, r.race1)) AS opponent_race,
       iif(s.side, r.opening1, r.opening0) AS opening,
       iif(s.side, r.opening0, r.opening1) AS opponent_opening,
       iif(s.side, r.version1, r.version0) AS version,
       iif(s.side, r.version0, r.version1) AS opponent_version,
       iif(s.side, r.score1, r.score0) AS score,
       iif(s.side, r.score0, r.score1) AS opponent_score,
       (SELECT name FROM term WHERE kind = 'ending' AND id = r.ending) AS ending,
       CASE r.culprit WHEN s.side THEN s.player WHEN 1 - s.side THEN s.opponent END AS culprit,
       iif(r.revision < 0, (SELECT count(*) FROM report WHERE part_of = r.id), 1) AS reports,
       (SELECT min(f.path) FROM report p LEFT JOIN copy c ON c.report = p.id
        CROSS JOIN source f ON f.id IN (p.source, c.source)
        WHERE p.id = r.id OR p.part_of = r.id) AS source, -- the view reports has them all
       r.sequence,                       -- orders games that have no time or the same time
       s.side = r.first_side AS is_first, -- 1 for the side that the view games shows
       -- The races above are as picked, and may be Random. These are NULL if nobody saw them.
       (SELECT name FROM race WHERE id = @player_played_race) AS player_played_race,
       (SELECT name FROM race WHERE id = @opponent_played_race) AS opponent_played_race
FROM pair_side s CROSS JOIN report r ON r.pair = s.pair
WHERE r.part_of IS NULL;

DROP VIEW IF EXISTS games;
CREATE VIEW games AS
-- One row a game. The player is the bot that reported it, or else the one that is named first.
SELECT game, time, player, opponent, result,
       CASE result WHEN 'win' THEN player WHEN 'loss' THEN opponent END AS winner,
       map, length, frames, player_race, opponent_race, opening, opponent_opening,
       version, opponent_version, score, opponent_score, ending, culprit, reports, source,
       sequence, player_played_race, opponent_played_race
FROM results
WHERE is_first;

DROP VIEW IF EXISTS players;
CREATE VIEW players AS
-- Everybody who has a game or a tally, with or without a result.
SELECT DISTINCT player FROM pair_side;

DROP VIEW IF EXISTS standings;
CREATE VIEW standings AS
-- Each player's games with a result and, where they hold more, tallies.
SELECT player, sum(games) AS games, sum(wins) AS wins, sum(games - wins - draws) AS losses,
       sum(draws) AS draws, round(1.0 * sum(wins) / sum(games), 3) AS win_rate,
       count(*) AS opponents
FROM total
WHERE opening = ''
GROUP BY player;

DROP VIEW IF EXISTS matchups;
CREATE VIEW matchups AS
-- The same for each opponent.
SELECT player, opponent, games, wins, games - wins - draws AS losses, draws,
       round(1.0 * wins / games, 3) AS win_rate,
       tallied -- 1 if the figures come from tallies
FROM total
WHERE opening = '';

DROP VIEW IF EXISTS opening_results;
CREATE VIEW opening_results AS
-- The same for each of the player's openings.
SELECT player, opponent, opening, games, wins, games - wins - draws AS losses, draws,
       round(1.0 * wins / games, 3) AS win_rate, tallied
FROM total
WHERE opening <> '';

DROP VIEW IF EXISTS map_results;
CREATE VIEW map_results AS
-- The same for each map. Tallies name no map, and are left out.
SELECT player, opponent, map, count(*) AS games, sum(won) AS wins,
       sum(result = 'loss') AS losses, sum(result = 'draw') AS draws,
       round(avg(won), 3) AS win_rate
FROM results
WHERE won IS NOT NULL
GROUP BY player, opponent, map;
