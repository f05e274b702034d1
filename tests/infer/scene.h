/* Small games for the inference tests, written as the events of a trace. */
#ifndef TESTS_INFER_SCENE_H
#define TESTS_INFER_SCENE_H

#include "base/document.h"
#include "support/test.h"

/* Opens a knowledge base in memory, with a facts file or a shipped game. */
int32_t open_facts(bwkb **kb, const char *path);

/* A group fixture like open_test_kb(), with StarCraft II's facts. */
int open_sc2_kb(void **state);

/* Feeds one event with the keys of a trace. An order or own event names its item in `name`. */
void feed_node(bwkb *kb, bwkb_game *game, const struct node *node);

/* Feeds a YAML list of such events. `event` defaults to "see". */
void feed_events(bwkb *kb, bwkb_game *game, const char *yaml);

/* Starts a test game and feeds it such a list. */
bwkb_game *scene_of(bwkb *kb, int32_t self_race, int32_t enemy_race, const char *yaml);

/* What is known of a name; "Zerg Carapace 2" gives a level. */
bwkb_known known_of(bwkb *kb, bwkb_game *game, const char *name);

#endif
