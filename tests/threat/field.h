/* Enemies and targets placed by hand, in the game of memory/scene.h. */
#ifndef TESTS_THREAT_FIELD_H
#define TESTS_THREAT_FIELD_H

#include "facts/facts.h"
#include "memory/scene.h"

/* Both x and y of the place where enemies stand. */
enum { FIELD = 2000 };

const struct unit_facts *field_figures(const char *type);

/* Starts the game again, with one enemy, whose id is 1. */
void field_with(const char *type, uint32_t flags);
void field_add(int32_t id, const char *type, int32_t x, uint32_t flags);
void field_upgrade(const char *upgrade, int32_t level);
void field_own(const char *upgrade, int32_t level);
void field_storm(int32_t x);

/* Places to the east are given by their gap from the edge of the last enemy that was added. */
int32_t field_value(int32_t layer, int32_t gap);
bwkb_target field_target(const char *type, int32_t gap);

bwkb_danger field_danger(const bwkb_target *target);
bwkb_attacker field_attacker(int32_t index);

#endif
