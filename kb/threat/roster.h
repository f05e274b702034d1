/* Every foe of a game, described again only when an event or the time has changed it. */
#ifndef KB_THREAT_ROSTER_H
#define KB_THREAT_ROSTER_H

#include "infer/infer.h"
#include "threat/foe.h"

struct foe_place {
    int16_t x, y;
};

/* It stays empty until the first question, so a game that asks none pays next to nothing. */
struct roster {
    struct foe_sources sources;
    struct inference *inference;
    int32_t inferred;               /* its count of changes when the upgrades were last read */
    int32_t next_upgrade;           /* the frame by which one that is under way is finished */
    ARRAY(struct foe) foes;         /* by index */
    ARRAY(struct foe_place) places; /* theirs again, close together for the passes of each frame */
    ARRAY(int32_t) present;         /* the indexes of those that are not FOE_ABSENT, in order */
    int32_t valid_until;            /* the least of the foes' */
    uint32_t reshapes;              /* counts changes to a footprint, other than of its place */
    uint32_t moves;                 /* counts changes of place */
};

static inline void roster_forget(struct roster *roster, int32_t index)
{
    if (index < roster->foes.count)
        roster->foes.at[index].valid_until = 0;
    roster->valid_until = 0;
}

/* Notes an event that memory has taken; `routine` if it was a sighting with nothing new in it but
 * the place and the vitals. */
static inline void roster_note_unit(struct roster *roster, int32_t slot, bool routine)
{
    int32_t index = FOE_MAX_SPELLS + slot;
    if (!routine || index >= roster->foes.count || !roster->foes.at[index].in_sight) {
        roster_forget(roster, index);
        return;
    }
    struct foe *foe = &roster->foes.at[index];
    const struct unit *unit = &roster->sources.memory->units.at[slot];
    roster->moves += (foe->x != unit->x) | (foe->y != unit->y);
    foe->x = unit->x;
    foe->y = unit->y;
    roster->places.at[index] = (struct foe_place){(int16_t)unit->x, (int16_t)unit->y};
}

/* Notes an event that may prove an upgrade. */
static inline void roster_note_clue(struct roster *roster)
{
    if (infer_changes(roster->inference) != roster->inferred)
        roster->valid_until = 0;
}

/* Gives whether the bullet is a spell that was not yet known. */
INTERNAL bool roster_note_bullet(struct roster *roster, int32_t item, const bwkb_event *event);

/* Gives false if memory ran out. */
INTERNAL bool roster_catch_up(struct roster *roster, int32_t frame);

static inline bool roster_update(struct roster *roster, int32_t frame)
{
    return frame < roster->valid_until || roster_catch_up(roster, frame);
}

INTERNAL void roster_free(struct roster *roster);

#endif
