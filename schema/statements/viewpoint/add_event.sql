INSERT INTO event
VALUES (:viewpoint, :number, :what, :frame, :id, :kind, :type, :x, :y, :hp, :shields, :energy,
        :cooldown, :amount, :extra, :flags, :name, :value);
