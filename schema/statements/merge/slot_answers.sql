SELECT * FROM slot_answer WHERE viewpoint = :viewpoint;
