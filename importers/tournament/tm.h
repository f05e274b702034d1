/* What the formats of the Tournament Manager (AIIDE, CoG) share. All of them give a game the same
 * key, so that a tournament's several files add it once. */
#ifndef IMPORTERS_TOURNAMENT_TM_H
#define IMPORTERS_TOURNAMENT_TM_H

#include "importers/import.h"
#include "importers/tournament/official.h"

enum { TM_MAX_FIELDS = 64 };

/* A game as the manager has decided it. */
struct tm_game {
    int32_t id;
    const char *bots[2], *map;
    struct moment start; /* time 0 if it is unknown */
    int32_t frames, frames_error;
    int32_t scores[2];
    int winner, crashed, too_slow; /* a side, or NO_SIDE */
    bool is_one_sided;             /* One client reported, which the manager counted until 2018. */
    bool is_half_reported, is_frozen; /* The manager counts neither. */
};

bool tm_add(struct import *import, struct input *input, const struct tm_game *game);

/* Reads a start date, or a word that stands for none. */
bool tm_date(struct moment *out, struct import *import, struct input *input, const char *text);
/* Whether this is a date with all of its digits, or "unknown": how an uncut line ends. */
bool tm_is_whole_date(const char *text);

bool tm_is_at_frame_limit(const struct import *import, int32_t frames);
/* Notes what the end type of a decided game says, once its scores are set. */
void tm_set_end_type(struct tm_game *game, const char *end_type);
/* The side with this name, or NO_SIDE. */
int tm_side_named(const struct tm_game *game, const char *name);

/* The number of timers that the server had, and the count at which one of them loses. */
int tm_timer_count(const struct import *import);
int32_t tm_timer_bound(const struct import *import, int timer);
bool tm_fail_timers(const struct import *import, struct input *input, int found);

/* A line of text, split at blanks. */
struct tm_line {
    char *fields[TM_MAX_FIELDS];
    int count;
};

/* Gives the next line that starts with a number. Others may stand above the first, or repeat the
 * header. `line` starts as zeroes. False at the end or after an error. */
bool tm_next_line(struct tm_line *line, struct input *input);
/* Whether `fits` holds for the input's first line that starts with two numbers. */
bool tm_first_line_fits(struct input *input, bool (*fits)(const struct tm_line *));
bool tm_is_number(const struct tm_line *line, int field);
bool tm_number(int32_t *out, struct input *input, const struct tm_line *line, int field);

#endif
