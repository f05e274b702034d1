REPLACE INTO setting VALUES ('game', :game), ('frames_per_minute', :frames_per_minute);
