-- A game in the order in which it happened.

DROP VIEW IF EXISTS events;
CREATE VIEW events AS
-- Every event that was kept, but for those of the views choices, tactic_uses and labels.
SELECT v.game, v.player, v.opponent,
       @clock(e.frame) AS at,
       (SELECT name FROM term WHERE kind = 'event' AND id = e.what) AS event,
       coalesce(e.name, (SELECT name FROM item WHERE id = e.kind * @IDS_PER_KIND + e.type * @IDS_PER_TYPE + 1))
           AS name,
       e.id, e.x, e.y, e.hp, e.shields, e.energy,
       e.amount, e.extra, e.flags, e.value, -- as bwkb_event has them
       v.basis, e.frame,
       e.number, -- orders the events of one frame
       v.viewpoint
FROM viewpoints v
CROSS JOIN viewpoint w ON w.tag = v.viewpoint
CROSS JOIN event e ON e.viewpoint = w.id;

DROP VIEW IF EXISTS timeline;
CREATE VIEW timeline AS
-- What mattered in a game, from one player's side. Pick a game, and order by frame.
SELECT game, player, opponent, @clock(frame) AS at,
       event, name, detail, basis, frame
FROM (SELECT game, player, opponent, basis, status AS event, name,
             iif(level > 1, 'level ' || level || ', ', '') || 'started by ' || started_by ||
                 iif(status = 'inferred', ': ' || reason, '') AS detail,
             coalesce(first_seen_frame, evidence_frame, 0) AS frame
      FROM inferences
      WHERE started_by_frame > 0 OR status = 'seen'
      UNION ALL
      SELECT game, player, opponent, basis, 'plan', plan, evidence, recognised_frame
      FROM plans
      UNION ALL
      SELECT game, player, opponent, basis, 'advice', tactic, reason, advised_frame
      FROM advice
      UNION ALL
      SELECT v.game, v.player, v.opponent, v.basis, (SELECT name FROM term WHERE kind = 'event' AND id = d.what),
             d.name, iif(d.what = @BWKB_EVENT_EFFECT, printf('gained %.2f', d.value), d.option), d.frame
      FROM viewpoints v CROSS JOIN viewpoint w ON w.tag = v.viewpoint
      CROSS JOIN decision d ON d.viewpoint = w.id
      UNION ALL
      SELECT v.game, v.player, v.opponent, v.basis, 'end', v.result,
             (SELECT name FROM term WHERE kind = 'ending' AND id = r.ending), r.frames
      FROM viewpoints v CROSS JOIN viewpoint w ON w.tag = v.viewpoint
      CROSS JOIN report r ON r.id = w.game
      WHERE r.frames IS NOT NULL);
