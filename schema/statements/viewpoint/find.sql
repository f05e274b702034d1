SELECT id, thinned FROM viewpoint WHERE report = :report AND side = :side;
