INSERT INTO report
VALUES (NULL, :pair, :hash, :revision, :digest, :source, :event_sides, :first_side, :origin,
        :format, :key, :time, :time_error, :frames, :frames_error, :sequence, :winner, :ending,
        :culprit, :flags, :map, :width, :height, :race0, :race1, :score0, :score1, :opening0,
        :opening1, :version0, :version1, NULL)
ON CONFLICT DO NOTHING;
