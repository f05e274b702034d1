/* A set of texts, each known by its index. */
#ifndef KB_STORE_NAMES_H
#define KB_STORE_NAMES_H

#include "base/arena.h"
#include "base/array.h"
#include "base/text.h"
#include "store/sql.h"

/* All zeroes is an empty set. */
struct name_set {
    ARRAY(const char *) texts;
    ARRAY(int32_t) slots; /* a hash table of index + 1 */
    struct arena arena;
};

/* Gives the text's index, adding a copy if it is new; NONE if memory ran out. */
INTERNAL int32_t name_set_add(struct name_set *set, const char *text);
INTERNAL bool name_set_has(const struct name_set *set, const char *text);
/* Adds the first column of each row. */
INTERNAL int32_t name_set_add_all(struct name_set *set, struct rows rows);
INTERNAL void name_set_free(struct name_set *set);

/* What the spellings of one map share: "sscai/(4)Circuit_Breaker 1.0.scx" is "circuitbreaker". */
INTERNAL void map_key_of(char key[TEXT_KEY_SIZE], const char *map);

#endif
