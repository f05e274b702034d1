/* Fills the table `alias`. Declarations join names, and so does being spellings of one map. Of the
 * names that are joined one is the main name, whatever the order in which they came. */
#ifndef KB_STORE_MAIN_NAMES_H
#define KB_STORE_MAIN_NAMES_H

#include "store/names.h"

/* Adds to `changed` the names whose games must be linked again: for players the main names that
 * have lost a name or their place, and for maps the spellings that now stand for another map. */
INTERNAL int32_t main_names_update(struct name_set *changed, struct sql *sql, int32_t kind);

#endif
