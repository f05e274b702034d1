/* What the two public handles hold, and how each part of the engine joins a game.
 * Only kb/api/ includes this: the parts themselves know nothing of handles. */
#ifndef KB_API_HANDLES_H
#define KB_API_HANDLES_H

#include "base/sized.h"
#include "bwkb/bwkb.h"
#include "forecast/army.h"
#include "map/layout.h"
#include "memory/aging.h"
#include "memory/journal.h"
#include "memory/own.h"

enum { PART_COUNT = 6 };
/* Every flag of this version. They are not public, as their values grow with each new flag. */
enum { ALL_SIGHTING_FLAGS = 2 * BWKB_NEUTRAL - 1, ALL_BASE_FLAGS = 2 * BWKB_BASE_OURS - 1 };

struct bwkb {
    const struct part *parts[PART_COUNT];
    struct error error;
    bool open; /* false after a failed open, when the handle only carries its message */
    int32_t game_count;
    struct facts facts;
    struct tech_tree *tech_tree;
    struct aging aging;
    struct combat *combat;
    struct army_priors *army_priors; /* NULL with facts that are not the shipped ones */
    struct rulebook *rulebook;
    struct store *store;
    struct tournament *tournament; /* NULL away from a tournament */
    struct import *import;         /* NULL unless one is open */
    struct selection *selection;
    char *trace_text; /* the last one returned, from sqlite3_malloc */
};

/* Hides and deaths of ids not yet seen, in case their sighting follows in the same frame. */
struct early_events {
    struct {
        int32_t id, what;
    } at[256];
    int32_t count;
};

struct bwkb_game {
    bwkb *kb;
    bwkb_start start; /* with its id, time and seed filled in */
    int32_t frame, result;
    int32_t news_at; /* the frame of the last kept event that was not routine */
    bool ended, saved;
    struct journal journal;
    struct memory memory;
    struct bases bases;
    struct own own;
    struct early_events early;
    bool *item_met; /* by item: whether a tech, bullet or upgrade event has named it */
    struct inference *inference;
    struct survey *survey;
    struct threats *threats;
    struct learner *learner;
    struct forecaster *forecaster;
    struct army_forecast army;
    struct evaluation *evaluation;
    struct histories *histories; /* NULL with BWKB_GAME_NO_HISTORY, when the next two are empty */
    const struct history *own_history, *enemy_history;
    int64_t borrowed_terrain; /* the id of a stored one, or 0 */
    struct game_file *file;   /* at a tournament */
};

/* An event that has been checked, with its ids looked up and `kind` filled in. */
struct observation {
    const bwkb_event *event;
    int32_t item; /* what it names (for an upgrade event, that level), or NONE */
    int32_t slot; /* the unit that it is about in `memory`, or NONE */
    bool routine; /* a sighting with the same type and flags as that unit's last */
};

/* Any hook may be NULL. Hooks run in the order of `parts`; `close` and `free` in reverse, and
 * also when `open` or `start` failed or never ran. */
struct part {
    int32_t (*open)(bwkb *kb, const bwkb_config *config);
    void (*close)(bwkb *kb);
    int32_t (*start)(bwkb_game *game);
    /* Before an event that is not routine changes anything: refuses it, or makes room for it. */
    int32_t (*prepare)(bwkb_game *game, const struct observation *observation);
    /* After memory, bases and own have taken the event. Gives whether it changed a conclusion:
     * only such events are stored, and a stored game must give the same answers. It may be
     * spared a routine sighting that repeats the place and energy of a finished unit in sight that
     * holds no resources, once it has had one in a later frame than `news_at`. */
    bool (*observe)(bwkb_game *game, const struct observation *observation);
    /* When the events of `game->frame` are complete, and the next frame is `next`. */
    void (*advance)(bwkb_game *game, int32_t next);
    int32_t (*end)(bwkb_game *game);
    void (*free)(bwkb_game *game);
};

INTERNAL const struct part *infer_part(void);
INTERNAL const struct part *map_part(void);
INTERNAL const struct part *threat_part(void);
INTERNAL const struct part *learn_part(void);
INTERNAL const struct part *forecast_part(void);
INTERNAL const struct part *rules_part(void);

/* The checks that public functions begin with. `given` is whether the other arguments are there. */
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

/* For the calls that tell a game something. */
static inline int32_t api_check_feed(const bwkb_game *game, bool given)
{
    return game ? api_check(game->kb, given) : BWKB_EINVAL;
}

/* For questions. The map is worked out as late as this, since its pieces come in any order. */
static inline int32_t api_check_game(const bwkb_game *game, bool given)
{
    TRY(api_check_feed(game, given));
    return game->survey && layout_is_stale(game->survey)
               ? layout_update(game->survey, &game->kb->error)
               : BWKB_OK;
}

static inline int32_t api_check_base(bwkb_game *game, int32_t id)
{
    if (id < 0 || id >= game->bases.count || !game->bases.at[id].given)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "no base has the id %d", (int)id);
    return BWKB_OK;
}

/* Looks up a level of a BWAPI id, or fails with BWKB_EINVAL. */
INTERNAL int32_t api_item(int32_t *item, bwkb *kb, int32_t kind, int32_t type, int32_t level);

/* Checks an event's fields, clears those that it does not use, and looks up its item. */
INTERNAL int32_t api_check_event(int32_t *item, bwkb_game *game, bwkb_event *event);

/* Whether a sighting has a place, and numbers that api_check_event() would accept. */
INTERNAL bool api_sighting_is_plain(const bwkb_sighting *sighting);

#endif
