INSERT INTO source (import, path, format) VALUES (:import, :path, :format);
