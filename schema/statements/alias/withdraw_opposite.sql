-- An alias that is declared the other way round swaps the two names.
DELETE FROM declaration
WHERE kind = :kind AND name = :same_as
  AND :name = (SELECT same_as FROM alias WHERE kind = :kind AND name = :same_as);
