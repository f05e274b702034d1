UPDATE item SET damage = :damage, cooldown = :cooldown, max_range = :max_range WHERE id = :id;
