INSERT INTO base
VALUES (:viewpoint, :id, :x, :y, :roles, :taken_at, :owner, :scouted, :mineral_fields, :geysers,
        :minerals, :gas);
