INSERT INTO slot_answer VALUES (:viewpoint, :slot, :rank, :plan, :permille);
