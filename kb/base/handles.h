/* What the two public handles hold. Each module's state is its own, so here it is only named. */
#ifndef KB_BASE_HANDLES_H
#define KB_BASE_HANDLES_H

#include "base/error.h"
#include "base/sized.h"
#include "bwkb/bwkb.h"

struct bwkb {
    struct error error;
    bool open;   /* false after a failed open, when the handle only carries its message */
    bool closed; /* but its last game has yet to free it */
    int32_t game_count;
    struct facts *facts;
    struct aging *aging;
    struct tech_tree *tech_tree;
    struct combat *combat;
    struct army_priors *army_priors; /* NULL with facts that are not the shipped ones */
    struct priors *priors;           /* NULL then too, and without the shipped rules */
    struct rulebook *rulebook;
    struct store *store;
    struct tournament *tournament; /* NULL away from a tournament */
    struct import *import;         /* NULL unless one is open */
    struct selection *selection;
    char *trace_text; /* the last one returned, from sqlite3_malloc */
};

struct bwkb_game {
    bwkb *kb;
    const struct facts *facts;
    bwkb_start start; /* with its id, time and seed filled in */
    int32_t frame, result;
    bool ended;
    struct feed *feed;
    struct journal *journal;
    struct memory *memory;
    struct own *own;
    struct bases *bases;
    struct survey *survey;
    struct inference *inference;
    struct threats *threats;
    struct forecaster *forecaster;
    struct army_forecast *army;
    struct learner *learner;
    struct evaluation *evaluation;
    struct histories *histories; /* NULL with BWKB_GAME_NO_HISTORY, when the next two are empty */
    const struct history *own_history, *enemy_history;
    int64_t borrowed_terrain; /* the id of a stored one, or 0 */
    struct game_file *file;   /* at a tournament */
};

/* The checks that public functions begin with. `given` is whether the other arguments are there.
 * A question that may depend on the map begins with api_check_game() of map/api.h instead. */
static inline int32_t api_check(bwkb *kb, bool given)
{
    if (!kb)
        return BWKB_EINVAL;
    if (!kb->open)
        return BWKB_ESTATE; /* The message still says why the open failed. */
    if (!given)
        return FAIL(&kb->error, BWKB_EINVAL, "an argument is NULL, or a struct missed its init");
    return BWKB_OK;
}

static inline int32_t api_check_handle(const bwkb_game *game, bool given)
{
    return game ? api_check(game->kb, given) : BWKB_EINVAL;
}

#endif
