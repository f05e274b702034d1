INSERT OR IGNORE INTO declaration VALUES (:kind, :name, :same_as, :source);
