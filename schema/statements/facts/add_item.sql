INSERT INTO item (id, kind, type, level, name, race, minerals, gas, frames)
VALUES (:id, :kind, :type, :level, :name, :race, :minerals, :gas, :frames);
