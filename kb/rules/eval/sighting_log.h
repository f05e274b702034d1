/* Where and when each enemy unit was met. It changes only through events that it asks to have
 * kept, so a stored game gives the same log as the live one. */
#ifndef KB_RULES_EVAL_SIGHTING_LOG_H
#define KB_RULES_EVAL_SIGHTING_LOG_H

#include "infer/one_unit.h"
#include "rules/eval/places.h"

enum {
    SIGHTING_LOG_CROSSING = 30 * BWKB_FRAMES_PER_SECOND, /* of a map, where no place is known */
    SIGHTING_LOG_CELL = 4 * TILE_PIXELS,
    SIGHTING_LOG_CELLS = MAP_MAX_PIXELS / SIGHTING_LOG_CELL
};

/* One unit as one type that it has had or counts as; or one order. */
struct entry {
    int32_t item;
    int32_t slot; /* NONE for an order */
    int32_t next_of_item, next_of_slot, next_building;
    int32_t next_living; /* see struct type_count */
    int32_t met_at;
    int32_t x, y, placed_at; /* where a building stands, or where a unit last changed places */
    int32_t started_after;   /* its place had been seen without it */
    int32_t arrives_by;
    bool flew_in;    /* a building that was met in the air, so that it was started elsewhere */
    bool rising;     /* a building that was unfinished at its last sighting */
    bool shows_age;  /* a building whose hit points were read while it was unfinished */
    uint32_t places; /* those of x and y */
    int32_t entered[PLACE_COUNT];
};

/* The last two frames at which a base was looked at, or NONE. */
struct looks {
    int32_t last, previous;
};

struct sighting_log {
    const struct memory *memory;
    const struct bases *bases;
    struct inference *inference;
    ARRAY(struct entry) entries;
    ARRAY(int32_t) first_of_slot; /* index + 1, as are the links; the present type comes first */
    ARRAY(bool) is_fake;          /* by slot: it was reported as a hallucination */
    int32_t *first_of_item, *last_of_item; /* in the order in which they were met */
    int32_t first_building;                /* a chain of each unit's first entry as a building */
    struct looks whole_looks[BWKB_MAX_BASES], depot_looks[BWKB_MAX_BASES];
    int32_t base_changes, our_main;
    uint16_t (*cell_places)[SIGHTING_LOG_CELLS]; /* places + 1, or 0 until first needed */
};

/* Each gives false if memory ran out. Call sighting_log_free() even then. */
INTERNAL bool sighting_log_init(struct sighting_log *sightings, const struct memory *memory,
                                const struct bases *bases, struct inference *inference);
INTERNAL bool sighting_log_reserve(struct sighting_log *sightings, const bwkb_event *event);
INTERNAL void sighting_log_free(struct sighting_log *sightings);

/* Takes an event after memory has, and gives whether it changed anything. */
INTERNAL bool sighting_log_observe(struct sighting_log *sightings, const bwkb_event *event,
                                   int32_t item, int32_t slot, bool routine);

/* Places everything anew if the bases or the ways have changed, and gives whether they had. */
INTERNAL bool sighting_log_follow_bases(struct sighting_log *sightings);

/* Takes back the sightings of a unit that is reported as a hallucination. Gives the frame of the
 * first, or BWKB_NEVER if none had counted. */
INTERNAL int32_t sighting_log_refute(struct sighting_log *sightings, int32_t slot);

/* Before sighting_log_observe(): the building whose cancelling or loss the event shows, if it was
 * never finished; or NULL. */
INTERNAL const struct entry *sighting_log_cancelled(struct sighting_log *sightings, int32_t slot);

/* The last frame at which all of the subject's places had been looked at, or NONE. */
INTERNAL int32_t sighting_log_last_look(const struct sighting_log *sightings,
                                        const struct subject *subject);

static inline struct entry *sighting_log_entry(const struct sighting_log *sightings, int32_t link)
{
    return link ? &sightings->entries.at[link - 1] : NULL;
}

#endif
