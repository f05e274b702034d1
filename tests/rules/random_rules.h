/* Seeded rules that mix every kind of test about the enemy. */
#ifndef TESTS_RULES_RANDOM_RULES_H
#define TESTS_RULES_RANDOM_RULES_H

#include <stdint.h>

/* Plans and conditions named r0, r1 and so on, about what `race` makes. Free with sqlite3_free().
 */
char *random_rules(uint64_t seed, int32_t race, int count);

#endif
