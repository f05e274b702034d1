/* Numbers, races and lengths, as files spell them. Each gives false for anything else. */
#ifndef IMPORTERS_VALUES_H
#define IMPORTERS_VALUES_H

#include <bwkb/bwkb.h>
#include <stdbool.h>
#include <stddef.h>

/* Decimal digits, perhaps with a sign. */
bool parse_integer(int32_t *out, const char *text);

/* A whole number from 0 up, as a spreadsheet may save it: 11904, 11904.0, 1.1904E+04, "11,904". */
bool parse_count(int32_t *out, const char *text);

/* "Zerg", "z", "random", "zerg_random" (which played Zerg); BWKB_UNKNOWN_RACE for "" or NULL. */
bool parse_race(int32_t *out, const char *text);
/* The name that parse_race() reads back; "" for an unknown race. */
const char *race_text(int32_t race);

/* Reads the start of a text such as "ZvP", "PvU_forge" or "ZvRT" (a random player who was Terran).
 * Gives the number of bytes that it took, or 0. */
size_t parse_matchup(int32_t races[2], const char *text);

/* "12:30", "1:02:30" or "12m 30s", as frames. */
bool parse_length(int32_t *out_frames, bwkb *kb, const char *text);

/* Whether `text` is one of the `words`, which are joined by '|', whatever its letter case and
 * whatever stands between its letters and digits. */
bool is_one_of(const char *text, const char *words);

#endif
