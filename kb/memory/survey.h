/* Who holds each base, and what is left of its resources. */
#ifndef KB_MEMORY_SURVEY_H
#define KB_MEMORY_SURVEY_H

#include "memory/bases.h"
#include "memory/vision.h"

/* A mineral field or a geyser. It is known by its place, since a geyser changes type, owner and
 * perhaps id with each refinery. */
struct deposit {
    int32_t x, y, base;
    int32_t slot, type; /* the unit that stands for it now */
    bool is_gas, gone;
    int32_t most, last;      /* the highest and the latest amount seen, or BWKB_UNSET */
    int32_t noted, noted_at; /* the latest amount that the journal kept, and when */
};

struct holding {
    int32_t enemy_depots;
    int32_t taken_by; /* when the first was seen, or NONE */
    int32_t lost_at;  /* when the last was known to be gone, or NONE */
    int32_t in_sight; /* the last frame at which its depot's place was visible, or NONE */
    bool ever_ours;
};

struct survey {
    struct memory *memory;
    struct bases *bases;
    ARRAY(struct deposit) deposits;
    ARRAY(int32_t) deposit_of_slot; /* index + 1 */
    struct holding holdings[BWKB_MAX_BASES];
    struct vision vision;
    int32_t next_expiry;
    bool owner_died; /* in the current frame, of a unit with dependants */
    int32_t changes; /* counts changes of any owner or noted amount */
};

INTERNAL void survey_init(struct survey *survey, struct memory *memory, struct bases *bases);
INTERNAL int32_t survey_reserve(struct survey *survey, struct error *error);
/* Takes an event after memory and bases have, and gives whether it must be kept. */
INTERNAL bool survey_observe(struct survey *survey, const bwkb_event *event, int32_t slot,
                             bool routine);
/* Completes the frame `now`, and lets the units go whose life ends by `frame`. */
INTERNAL void survey_expire(struct survey *survey, int32_t now, int32_t frame);
INTERNAL void survey_free(struct survey *survey);

/* BWKB_SELF, BWKB_ENEMY, BWKB_NOBODY, or BWKB_UNSET if we have never looked. */
INTERNAL int32_t survey_owner(const struct survey *survey, int32_t base);
INTERNAL int32_t survey_last_scouted(const struct survey *survey, int32_t base);

struct resources {
    int32_t minerals, gas;
};

struct base_resources {
    struct resources left; /* BWKB_UNSET where no amount was seen */
    int32_t mineral_fields, geysers;
    bool mined_out;
};

INTERNAL struct base_resources survey_resources(const struct survey *survey, int32_t base);

#endif
