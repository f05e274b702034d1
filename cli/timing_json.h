/* Timings as the commands print them. */
#ifndef CLI_TIMING_JSON_H
#define CLI_TIMING_JSON_H

#include <bwkb/bwkb.h>
#include <jansson.h>
#include <stdbool.h>

/* Adds games, seen, probability, median, low and high to a row. */
void json_add_timing(json_t *row, const bwkb_timing *timing);

/* Sorts objects by a number, those without one last. Equal ones keep their order. */
void json_sort_by(json_t *rows, const char *key, bool largest_first);

#endif
