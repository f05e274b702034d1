/* What every cmocka test needs. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <bwkb/tool.h>
#include <cmocka.h>

/* Fails with the handle's message unless the call succeeds. */
#define assert_ok(kb, call) check_ok(call, kb, #call, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_ok(int32_t status, const bwkb *kb, const char *call, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/* Group fixtures: `*state` is a knowledge base in memory. */
int open_test_kb(void **state);
int close_test_kb(void **state);

/* BWAPI's id for any spelling of a unit type, tech or upgrade. */
int32_t type_of(bwkb *kb, const char *name);

/* Starts a game of "Us" against "Them" that uses no history and is not saved. */
bwkb_game *start_test_game(bwkb *kb, int32_t self_race, int32_t enemy_race);
bwkb_sighting sighting_of(bwkb *kb, int32_t id, const char *type);
/* Moves on to `frame` and sees a finished unit. */
void see_at(bwkb *kb, bwkb_game *game, int32_t frame, int32_t id, const char *type);

/* The paths below live until the program ends. */

/* A file among the real games, such as "data/facts/units.tsv". Skips the test if it is absent. */
const char *shared_path(const char *name);
/* A path in a folder of this program's own, which is removed when it ends. */
const char *scratch_path(const char *name);
const char *write_scratch(const char *name, const char *text);

#endif
