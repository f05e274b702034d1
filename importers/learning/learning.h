/* What the readers of other bots' learning files share: whose file it is, and how its games and
 * totals are reported. */
#ifndef IMPORTERS_LEARNING_LEARNING_H
#define IMPORTERS_LEARNING_LEARNING_H

#include "importers/format.h"
#include "importers/repeats.h"

enum { LEARNING_MAX_GAMES = 100000000 }; /* in one total, so that sums cannot overflow */

struct learning_file {
    struct import *import;
    struct input *input;
    const char *self;
    char opponent[BWKB_MAX_NAME + 1];
    int32_t games;  /* reported so far */
    uint64_t chain; /* see learning_add_next() */
};

/* `bot` wrote the file, unless --self says otherwise. The opponent is the file's name without its
 * extension, and without `prefix` if it has that. */
void learning_open(struct learning_file *file, struct import *import, struct input *input,
                   const char *bot, const char *prefix);
void learning_set_opponent(struct learning_file *file, const char *name);

/* The next game of the file, with its players and result. */
bwkb_report learning_game(const struct learning_file *file, bool won);

/* Notes that the game ended at `time`, which is all that a bot's clock says about its start. Set
 * the frames first. */
void learning_ended_at(bwkb_report *game, int64_t time);

/* Each of the following gives false after input_fail(). */

bool learning_add(struct learning_file *file, bwkb_report *game, const char *key);

/* For files whose games are known by their time in milliseconds, which is `written`. Where a
 * spreadsheet has rounded that, `alike` counts the games that then look the same. */
bool learning_add_timed(struct learning_file *file, bwkb_report *game, const char *written,
                        struct repeats *alike);

/* For files that only grow, and whose records may all look alike. A game is known by its `record`
 * and all those before it, so two files share exactly the games that they begin with. */
bool learning_add_next(struct learning_file *file, bwkb_report *game, const char *record);

/* Adds a total, unless it is empty. `key` and `opening` may be NULL. */
bool learning_add_total(struct learning_file *file, const char *key, const char *opening,
                        int64_t wins, int64_t losses);

#endif
