/* What the enemy of one side of a real game really did, read as far as the game has been played. */
#ifndef TESTS_GAMES_TRUTH_H
#define TESTS_GAMES_TRUTH_H

#include <bwkb/bwkb.h>
#include <jansson.h>

#include "facts/facts.h"
#include "importers/input.h"

enum { MOST_TYPES_OF_A_UNIT = 16 };

struct type_set {
    int32_t at[MOST_TYPES_OF_A_UNIT];
    int32_t count;
};

struct real_unit {
    bool known;
    int32_t type; /* an item, or NONE while it is dead or not theirs */
    int32_t into; /* what its egg holds, or NONE */
    int32_t changed_at;
    struct type_set has_been, counted_as;
    /* What the side was told. */
    int32_t seen_as, seen_at; /* NONE if it was never seen */
    int32_t type_when_seen;
    bool seen_to_die;
};

struct real_item {
    int32_t started, finished; /* of the first, or BWKB_NEVER */
    int32_t starts;
    bool is_free; /* it needed no research */
};

struct real_depot {
    int32_t x, y;
};

struct real_truth {
    const struct facts *facts;
    struct input *input;
    json_t *next; /* the line that is read but not yet due */
    struct real_item items[FACTS_MAX_ITEMS];
    ARRAY(struct real_unit) units;
    ARRAY(struct real_depot) depots;
    /* The last census. Minerals come first, then gas. */
    int32_t census_at;
    int32_t gathered[2], banked[2];
    int32_t completed[FACTS_MAX_ITEMS]; /* by item */
};

void real_truth_open(struct real_truth *truth, const struct facts *facts, const char *path);
void real_truth_close(struct real_truth *truth);
void real_truth_advance(struct real_truth *truth, int32_t frame);

/* Notes an event of the side's trace. The truth must have been advanced to its frame. */
void real_truth_note(struct real_truth *truth, const bwkb_event *event);

/* The unit with this id. The pointer lasts until the next call. */
struct real_unit *real_truth_unit(struct real_truth *truth, int32_t id);

/* By item: those that are alive, and those that died or morphed without the side being told. */
void real_truth_count(int32_t counts[FACTS_MAX_ITEMS], const struct real_truth *truth);

/* Ends the program if the facts have no such name. */
int32_t real_item_named(const struct facts *facts, int32_t kinds, const char *name);

#endif
