/* Games that follow no rules, under any facts: a bot's bugs must not break the engine. */
#ifndef TESTS_INFER_NONSENSE_H
#define TESTS_INFER_NONSENSE_H

#include "generator/generator.h"

/* Valid events about a few ids and types, one type an id in each frame. There are no truths. */
struct generated nonsense_game(bwkb *kb, uint64_t seed);

/* Asks every question of inference about every item; false if an answer makes no sense. */
bool ask_everything(bwkb *kb, bwkb_game *game);

#endif
