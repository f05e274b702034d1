-- The opponent's plans, and the player's choices and tactics.

DROP VIEW IF EXISTS verdicts;
CREATE VIEW verdicts AS
-- What each plan and named condition for these races said at the end of a game.
SELECT v.game, v.player, v.opponent, v.basis,
       d.name,
       iif(d.is_plan, 'plan', 'condition') AS kind,
       (SELECT name FROM term WHERE kind = 'state' AND id = d.state) AS state,
       d.settled, -- 1 if more scouting could not have changed it
       @clock(d.frame) AS since,
       d.evidence,
       d.frame AS since_frame,
       d.happened_by AS happened_by_frame,
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN verdict d ON d.viewpoint = w.id;

DROP VIEW IF EXISTS plans;
CREATE VIEW plans AS
-- The opponent's plans that stood at the end of a game. A guess that was withdrawn is left out.
SELECT v.game, v.time, v.player, v.opponent,
       d.name AS plan,
       @clock(d.first_yes) AS recognised,
       @clock(d.happened_by) AS happened_by,
       d.evidence,
       v.opening, v.map, v.result, v.won, v.basis, v.is_fullest,
       d.first_yes AS recognised_frame,
       d.happened_by AS happened_by_frame,
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN verdict d ON d.viewpoint = w.id
WHERE d.is_plan AND d.state = @BWKB_YES;

DROP VIEW IF EXISTS plan_results;
CREATE VIEW plan_results AS
-- How often an opponent played each plan, and the player's record against it.
SELECT player, opponent, plan,
       count(*) AS played, -- with or without a result
       count(won) AS games,
       count(nullif(won, 0)) AS wins,
       count(iif(result = 'loss', won, NULL)) AS losses,
       count(iif(result = 'draw', won, NULL)) AS draws,
       round(avg(won), 3) AS win_rate
FROM plans
WHERE is_fullest
GROUP BY player, opponent, plan;

DROP VIEW IF EXISTS builds;
CREATE VIEW builds AS
-- What the opponent played: each slot's likeliest plan at the game's end, or NULL, with its
-- probability, and the runners-up as a JSON object. The opponent's other games have no part in it.
SELECT v.game, v.time, v.player, v.opponent, v.player_race, v.opponent_race,
       a0.plan AS opener,
       a0.permille / 1000.0 AS opener_probability,
       (SELECT json_group_object(plan, permille / 1000.0) FROM slot_answer
        WHERE viewpoint = w.id AND slot = 0 AND rank > 0) AS opener_runners_up,
       a1.plan AS tech,
       a1.permille / 1000.0 AS tech_probability,
       (SELECT json_group_object(plan, permille / 1000.0) FROM slot_answer
        WHERE viewpoint = w.id AND slot = 1 AND rank > 0) AS tech_runners_up,
       a2.plan AS current,
       a2.permille / 1000.0 AS current_probability,
       (SELECT json_group_object(plan, permille / 1000.0) FROM slot_answer
        WHERE viewpoint = w.id AND slot = 2 AND rank > 0) AS current_runners_up,
       v.opening, v.map, v.result, v.won, v.basis,
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
LEFT JOIN slot_answer a0 ON a0.viewpoint = w.id AND a0.slot = 0 AND a0.rank = 0
LEFT JOIN slot_answer a1 ON a1.viewpoint = w.id AND a1.slot = 1 AND a1.rank = 0
LEFT JOIN slot_answer a2 ON a2.viewpoint = w.id AND a2.slot = 2 AND a2.rank = 0
WHERE v.is_fullest AND v.watched_frame IS NOT NULL;

DROP VIEW IF EXISTS labels;
CREATE VIEW labels AS
-- The plans that a data set gives for its games.
SELECT v.game, v.player, v.opponent, v.player_race, v.opponent_race, d.name AS label,
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN decision d ON d.viewpoint = w.id
WHERE d.what = @BWKB_EVENT_LABEL;

DROP VIEW IF EXISTS choices;
CREATE VIEW choices AS
-- Each decision that the player took, such as its opening.
SELECT v.game, v.time, v.player, v.opponent,
       d.name AS decision,
       d.option,
       d.value AS chance, -- with which it was drawn
       d.options,         -- those offered, one a line
       @clock(d.frame) AS at,
       v.map, v.result, v.won, d.frame,
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN decision d ON d.viewpoint = w.id
WHERE d.what = @BWKB_EVENT_CHOICE;

DROP VIEW IF EXISTS advice;
CREATE VIEW advice AS
-- Each tactic that the rules advised at some time in a game.
SELECT v.game, v.player, v.opponent,
       c.tactic,
       @clock(c.advised_at) AS advised,
       -- the next three only if it was still advised at the end
       @clock(c.start_at) AS start_at,
       @clock(c.ready_by) AS ready_by,
       c.reason,
       EXISTS (SELECT 1 FROM decision WHERE viewpoint = w.id AND what IN (@BWKB_EVENT_USE, @BWKB_EVENT_EFFECT)
               AND name = c.tactic) AS used,
       v.result, v.won, v.basis,
       c.advised_at AS advised_frame,
       c.start_at AS start_at_frame,
       c.ready_by AS ready_by_frame,
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN advised_tactic c ON c.viewpoint = w.id;

DROP VIEW IF EXISTS tactic_uses;
CREATE VIEW tactic_uses AS
-- Each start of a tactic, and what it gained, from 0 to 1, if the player said so.
SELECT v.game, v.time, v.player, v.opponent,
       d.name AS tactic,
       @clock(coalesce(d.used_at, d.frame)) AS used_at,
       d.value,
       v.result, v.won,
       coalesce(d.used_at, d.frame) AS used_at_frame,
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN decision d ON d.viewpoint = w.id
WHERE d.what = @BWKB_EVENT_EFFECT OR (d.what = @BWKB_EVENT_USE AND NOT EXISTS (
    SELECT 1 FROM decision WHERE viewpoint = d.viewpoint AND what = @BWKB_EVENT_EFFECT AND name = d.name
    AND used_at = d.frame));

DROP VIEW IF EXISTS tactic_effects;
CREATE VIEW tactic_effects AS
-- What each tactic has gained against an opponent, and the record of the games that used it.
SELECT player, opponent, tactic,
       count(*) AS uses,
       count(value) AS effects,
       round(avg(value), 3) AS mean_value,
       count(DISTINCT iif(won IS NULL, NULL, game)) AS games,
       count(DISTINCT iif(won, game, NULL)) AS wins
FROM tactic_uses
GROUP BY player, opponent, tactic;
