INSERT OR IGNORE INTO need VALUES (:item, :needs, :is_maker);
