/* Games in which nothing is hidden, made from a side's truth or from a replay. */
#ifndef TESTS_GAMES_KNOWN_PLAY_H
#define TESTS_GAMES_KNOWN_PLAY_H

#include "importers/trace.h"

enum known_play { AS_ORDERS, IN_FULL_SIGHT };

/* The side's map, then what its enemy really did. Free only `lines`; the rest is `seen`'s. */
struct trace trace_of_truth(bwkb *kb, const struct trace *seen, const char *truth_path,
                            enum known_play how);

/* Plays the orders of the player of `race` to the end. Bad files end the program. */
bwkb_game *play_replay_of_race(bwkb *kb, const char *path, const char *race);

#endif
