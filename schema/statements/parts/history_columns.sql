-- A linked game goes by the report of this side's bot, which another file may hold alone.
SELECT r.id, s.side, v.id, r.time, r.sequence,
       coalesce((SELECT p.hash FROM viewpoint w CROSS JOIN report p ON p.id = w.report
                 WHERE r.revision = @COMBINED_REVISION AND w.game = r.id AND w.game_side = s.side
                   AND w.orders = 0), r.hash),
       s.opponent, s.player,
       r.origin <> @BWKB_FROM_DATA_SET, r.map,
       iif(s.side, r.version1, r.version0), iif(s.side, r.opening1, r.opening0),
       coalesce(@player_played_race, iif(s.side, r.race1, r.race0)),
       iif(s.side, r.race0, r.race1), @opponent_played_race, r.winner,
       r.ending, r.culprit <> s.side, r.frames, v.orders, v.watched
