INSERT INTO verdict
VALUES (:viewpoint, :state, :name, :is_plan, :settled, :frame, :first_yes, :happened_by, :evidence);
