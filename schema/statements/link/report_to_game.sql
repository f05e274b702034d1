UPDATE report SET part_of = :game WHERE id = :report;
