UPDATE report SET sequence = :sequence
WHERE id = :report AND (sequence IS NULL OR sequence < :sequence);
