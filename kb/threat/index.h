/* One layer's zones, sorted by place into blocks, for questions about points. */
#ifndef KB_THREAT_INDEX_H
#define KB_THREAT_INDEX_H

#include "threat/footprint.h"
#include "threat/kernels.h"
#include "threat/roster.h"

/* Up to this many blocks of PACKED_LANES zones, a single point is tried against every zone. */
enum { PACKED_BLOCKS = 6, VECTOR_BYTES = 32 };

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
    /* The zones again without gaps, if they fit. The blocks start at an aligned byte of the room.
     */
    char packed_room[PACKED_BLOCKS * sizeof(struct zone_block) + VECTOR_BYTES];
    struct block_owners packed_owners[PACKED_BLOCKS];
    int32_t packed_count;  /* 0 until they are asked for */
    int32_t packed_margin; /* which is in their ranges */
    uint32_t packed_moves;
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

/* Gives the zones of an index that is up to date as `packed_count` blocks for sum_packed_blocks(),
 * or NULL if they are too many or none. */
INTERNAL const struct zone_block *zone_index_pack(struct zone_index *index,
                                                  const struct roster *roster, int32_t margin);

INTERNAL void zone_index_free(struct zone_index *index);

#endif
