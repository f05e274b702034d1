SELECT enemy_race, watched, stamp, :keep AS thinned, minerals_mined, gas_mined, minerals_spent,
       gas_spent
FROM viewpoint WHERE id = :viewpoint;
