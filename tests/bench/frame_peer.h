/* The baseline: Stardust's threat grids, kept up to date by stamps that are stored as one clipped
 * run for each column. */
#ifndef TESTS_BENCH_FRAME_PEER_H
#define TESTS_BENCH_FRAME_PEER_H

#include <stddef.h>

#include "bench/frame_scene.h"

struct peer_stamp {
    int first_column, column_count;
    struct {
        int first, last;
    } runs[160];
};

struct peer {
    const struct scene *scene;
    int shift; /* A cell is 1 << shift pixels. */
    int side;  /* in cells */
    int stride;
    int32_t *cells[SCENE_LAYERS];
    struct peer_stamp stamps[SCENE_KINDS][SCENE_LAYERS + 1]; /* the last for a minimum range */
    struct scene_unit stamped[SCENE_MAX_UNITS];              /* with places in cells */
};

/* The first frame's units are stamped already. */
struct peer *peer_new(const struct scene *scene, int shift);
void peer_free(struct peer *peer);

void peer_update(struct peer *peer, const struct scene_frame *frame);

static inline int32_t peer_value(const struct peer *peer, int layer, int x, int y)
{
    return peer->cells[layer][(ptrdiff_t)(x >> peer->shift) * peer->stride + (y >> peer->shift)];
}

#endif
