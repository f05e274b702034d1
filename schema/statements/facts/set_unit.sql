UPDATE item
SET is_building = :is_building, supply = :supply, hp = :hp, shields = :shields, armor = :armor,
    sight = :sight, ground_weapon = :ground_weapon, air_weapon = :air_weapon
WHERE id = :id;
