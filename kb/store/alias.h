/* Aliases. Declarations are kept as they were made and the main names follow from all of them, so
 * that databases which disagree merge to the same names in any order. */
#ifndef KB_STORE_ALIAS_H
#define KB_STORE_ALIAS_H

#include "store/transaction.h"

/* Gives the main name of a player or map, in `arena`. */
INTERNAL int32_t alias_resolve(const char **out, struct store *store, int32_t kind,
                               const char *name, struct arena *arena);
/* Each row has a spelling and a name. Sets `map` to the name of the first that spells it. */
INTERNAL int32_t alias_match_map(const char **map, struct rows rows, struct arena *arena);
/* Adds the names that stand for the same player as `player`, which is among them. */
INTERNAL int32_t alias_names_of(struct name_set *out, struct store *store, const char *player);

#endif
