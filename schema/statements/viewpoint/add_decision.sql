INSERT INTO decision
VALUES (:viewpoint, :number, :what, :frame, :name, :value, :used_at, :option, :options);
