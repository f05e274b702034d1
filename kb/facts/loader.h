/* The steps of loading facts. Names come first, so that figures can refer to any item. */
#ifndef KB_FACTS_LOADER_H
#define KB_FACTS_LOADER_H

#include "facts/facts.h"

/* Registers the spellings of an item; `entry` gives its aliases. */
INTERNAL int32_t facts_add_spellings(struct facts *facts, int32_t item, const struct node *entry,
                                     struct error *error);
INTERNAL void facts_sort_spellings(struct facts *facts);

INTERNAL int32_t facts_read_figures(struct facts *facts, struct item *item,
                                    const struct node *entry, struct error *error);
INTERNAL int32_t facts_read_race(struct facts *facts, struct race_facts *race,
                                 const struct node *entry, struct error *error);

#endif
