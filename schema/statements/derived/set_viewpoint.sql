UPDATE viewpoint
SET enemy_race = :enemy_race, watched = :watched, stamp = :stamp, thinned = :thinned,
    minerals_mined = :minerals_mined, gas_mined = :gas_mined,
    minerals_spent = :minerals_spent, gas_spent = :gas_spent
WHERE id = :viewpoint;
