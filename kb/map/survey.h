/* Who holds each base, and what is left of its resources. */
#ifndef KB_MAP_SURVEY_H
#define KB_MAP_SURVEY_H

#include "map/bases.h"
#include "map/vision.h"

enum { MAX_DEPOSITS = 2048 };

/* A mineral field or a geyser. It is known by its place, since a geyser changes type, owner and
 * perhaps id with each refinery. */
struct deposit {
    int32_t x, y, base;
    int32_t slot, type; /* the unit that stands for it now */
    bool is_gas, gone;
    int32_t most, last;      /* the highest and the latest amount seen, or BWKB_UNSET */
    int32_t noted, noted_at; /* the latest amount that the journal kept, and when */
    int32_t mined_by;        /* when it was first seen to have lost some, or BWKB_NEVER */
};

struct holding {
    int32_t enemy_depots;
    int32_t taken_by; /* when the first was seen, or NONE */
    int32_t lost_at;  /* when the last was known to be gone, or NONE */
    int32_t in_sight; /* the last frame at which its depot's place was visible, or NONE */
    bool ever_ours;

    /* What shows where the enemy started. The frames are BWKB_NEVER until then. */
    int32_t finished_depot_by, mined_by;
    int32_t built_on_by; /* when a new depot was first seen being built in the base's own place */
    int32_t early_buildings;
    bool is_first_expansion; /* It had a depot before they can have had a third. */
    bool has_home_building;  /* one that is of no use without a depot, or needs its creep */
};

struct survey {
    struct memory *memory;
    struct bases *bases;
    ARRAY(struct deposit) deposits;
    ARRAY(int32_t) deposit_of_slot; /* index + 1 */
    struct holding holdings[BWKB_MAX_BASES];
    struct vision vision;
    struct ground ground;
    int32_t *room;         /* to work in; it lives in the ground's arena */
    bool layout_changed;   /* by terrain, resources or bases, since layout_update() */
    struct box opened;     /* around the obstacles that have gone since then */
    int32_t frame;         /* of the last event */
    int32_t depot_flew_by; /* when their first depot was seen to have left, or BWKB_NEVER */
    int32_t next_expiry;
    bool owner_died; /* in the current frame, of a unit with dependants */
    int32_t changes; /* counts changes of any owner or noted amount */
};

INTERNAL void survey_init(struct survey *survey, struct memory *memory, struct bases *bases,
                          const bwkb_start *start);
/* Before an event changes anything: refuses it, or makes room for it. */
INTERNAL int32_t survey_reserve(struct survey *survey, const bwkb_start *start,
                                const bwkb_event *event, struct error *error);
/* Whether an event is about a neutral unit, which only the map takes. */
INTERNAL bool survey_is_about_obstacle(struct survey *survey, const bwkb_event *event,
                                       int32_t item);
/* Takes a terrain, base or scout event, or one about an obstacle. Gives whether it must be kept. */
INTERNAL bool survey_take(struct survey *survey, bwkb_event *event, int32_t item);
/* Follows an event about a unit after memory has taken it, and gives whether it must be kept. */
INTERNAL bool survey_observe(struct survey *survey, const bwkb_event *event, int32_t slot,
                             bool routine);
/* Completes the frame `now`, and lets the units go whose life ends by `frame`. */
INTERNAL void survey_expire(struct survey *survey, int32_t now, int32_t frame);
INTERNAL void survey_free(struct survey *survey);

/* For layout_update(): clears what is known under an id, gives each resource to its base, and
 * works out the owners and roles again. */
INTERNAL void survey_forget_base(struct survey *survey, int32_t base);
INTERNAL void survey_assign_deposits(struct survey *survey);
INTERNAL void survey_update_bases(struct survey *survey);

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

/* The point halfway between a base's depot and its minerals. */
INTERNAL struct box survey_mineral_line(const struct survey *survey, int32_t base);

#endif
