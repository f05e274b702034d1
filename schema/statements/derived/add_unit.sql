INSERT INTO unit
VALUES (:viewpoint, :slot, :id, :item, :presence, :first_seen, :last_seen, :x, :y, :hp, :shields,
        :energy, :resources);
