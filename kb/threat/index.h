/* One layer's zones, sorted by place into blocks, for questions about points. */
#ifndef KB_THREAT_INDEX_H
#define KB_THREAT_INDEX_H

#include "threat/footprint.h"
#include "threat/kernels.h"
#include "threat/roster.h"

/* Up to this many packs of zones, a single point is tried against every zone. */
enum { MOST_PACKS = 8, VECTOR_BYTES = 32 };

struct indexed_zone {
    int32_t foe;
    struct zone zone;
    int32_t order; /* its place along a curve through the map */
};

/* Whose zones a block holds. An unused lane repeats the first. */
struct block_owners {
    struct box_lanes extents;
    uint16_t foes[LANES];
};

struct zone_index {
    ARRAY(struct indexed_zone) zones;
    ARRAY(struct indexed_zone) sorting;
    ARRAY(struct zone_block) blocks;
    ARRAY(struct block_owners) owners;
    ARRAY(struct box_lanes) bounds;
    /* The zones again without gaps, if they fit. The packs start at an aligned byte. */
    char pack_room[MOST_PACKS * sizeof(struct zone_pack) + VECTOR_BYTES];
    int32_t pack_count;  /* 0 until they are asked for */
    int32_t pack_margin; /* which is in their ranges */
    uint32_t pack_moves;
    uint32_t reshapes, moves; /* the roster's, when it was last brought up to date */
    int32_t sorted_at;        /* a frame */
};

/* Gives false if memory ran out. The roster must be up to date. */
INTERNAL bool zone_index_catch_up(struct zone_index *index, const struct roster *roster,
                                  int32_t layer, int32_t frame);

static inline bool zone_index_update(struct zone_index *index, const struct roster *roster,
                                     int32_t layer, int32_t frame)
{
    return (index->reshapes == roster->reshapes && index->moves == roster->moves) ||
           zone_index_catch_up(index, roster, layer, frame);
}

/* Gives the zones of an index that is up to date as `pack_count` packs, or NULL if they are too
 * many or none. */
INTERNAL const struct zone_pack *zone_index_pack(struct zone_index *index,
                                                 const struct roster *roster, int32_t margin);

INTERNAL void zone_index_free(struct zone_index *index);

#endif
