/* The manager's raw results have a line for each client's report, and the lines of games that ran
 * at once are mixed. This holds the recent games until no more of their lines can come. */
#ifndef IMPORTERS_TOURNAMENT_TM_RAW_H
#define IMPORTERS_TOURNAMENT_TM_RAW_H

#include "importers/tournament/tm.h"

struct tm_raw_game {
    struct tm_game game; /* owns its text */
    int32_t timers[2][IMPORT_MAX_TIMERS];
    int lines;
    int64_t starts[2];  /* as the last two lines gave them */
    bool flagged[2];    /* as crashed */
    int first_reporter; /* a side */
    int freezes;        /* reports that the game stood still */
};

struct tm_raw {
    struct import *import;
    struct input *input;
    /* Applies the rules that need all of a game's lines. */
    void (*decide)(const struct import *import, struct tm_raw_game *raw);
    struct tm_raw_game *games; /* a ring */
    size_t opened;
};

/* The latest game with the id and the bots of `line`, or NULL. */
struct tm_raw_game *tm_raw_find(struct tm_raw *reader, const struct tm_game *line);
/* Whether one of the game's lines gave this start, which is known. */
bool tm_raw_has_start(const struct tm_raw_game *raw, int64_t start);
/* Starts a game with the id, the bots and the map of `line`. May add an old one to make room. */
struct tm_raw_game *tm_raw_open(struct tm_raw *reader, const struct tm_game *line);
/* Adds the remaining games and frees them. Gives false if the input has failed. */
bool tm_raw_close(struct tm_raw *reader);

#endif
