#include "bench/frame_peer.h"

#include <stdlib.h>

#include "facts/distance.h"

/* Without it, the columns of a stamp would compete for the same few sets of the cache. */
enum { PEER_PAD = 16 };

static void cut_stamp(struct peer_stamp *stamp, const struct scene_kind *kind, int range, int shift)
{
    struct box box = {-kind->left, -kind->up, kind->right + 1, kind->down + 1};
    stamp->first_column = (box.left - range) >> shift;
    stamp->column_count = ((box.right + range) >> shift) - stamp->first_column + 1;
    for (int x = box.left - range; x <= box.right + range; x++) {
        int column = (x >> shift) - stamp->first_column;
        int dy = range;
        while (distance_of(max32(0, max32(box.left - x, x - box.right)), dy) > range)
            dy--;
        stamp->runs[column].first = min32(stamp->runs[column].first, (box.top - dy) >> shift);
        stamp->runs[column].last = max32(stamp->runs[column].last, (box.bottom + dy) >> shift);
    }
}

static void apply_stamp(struct peer *peer, int layer, const struct peer_stamp *stamp,
                        struct scene_unit at, int32_t amount)
{
    int left = at.x + stamp->first_column;
    int end = min32(stamp->column_count, peer->side - left);
    for (int column = max32(0, -left); column < end; column++) {
        int32_t *cells = peer->cells[layer] + (ptrdiff_t)(left + column) * peer->stride;
        int last = min32(at.y + stamp->runs[column].last, peer->side - 1);
        for (int row = max32(at.y + stamp->runs[column].first, 0); row <= last; row++)
            cells[row] += amount;
    }
}

static void apply_unit(struct peer *peer, int unit, int sign)
{
    int kind = peer->scene->kinds[unit];
    for (int layer = 0; layer < SCENE_LAYERS; layer++) {
        int amount = sign * scene_kinds[kind].layers[layer].amount;
        if (amount)
            apply_stamp(peer, layer, &peer->stamps[kind][layer], peer->stamped[unit], amount);
    }
    if (scene_kinds[kind].min_range)
        apply_stamp(peer, 0, &peer->stamps[kind][SCENE_LAYERS], peer->stamped[unit],
                    -sign * scene_kinds[kind].layers[0].amount);
}

static struct scene_unit in_cells(const struct peer *peer, struct scene_unit unit)
{
    return (struct scene_unit){unit.id, (int16_t)(unit.x >> peer->shift),
                               (int16_t)(unit.y >> peer->shift)};
}

void peer_update(struct peer *peer, const struct scene_frame *frame)
{
    for (int unit = 0; unit < peer->scene->unit_count; unit++) {
        struct scene_unit now = in_cells(peer, frame->units[unit]);
        struct scene_unit *old = &peer->stamped[unit];
        if (now.x == old->x && now.y == old->y && now.id == old->id)
            continue;
        apply_unit(peer, unit, -1);
        *old = now;
        apply_unit(peer, unit, 1);
    }
}

struct peer *peer_new(const struct scene *scene, int shift)
{
    struct peer *peer = calloc(1, sizeof *peer);
    if (!peer)
        abort();
    peer->scene = scene;
    peer->shift = shift;
    peer->side = scene->tiles * TILE_PIXELS >> shift;
    peer->stride = peer->side + PEER_PAD;
    for (int layer = 0; layer < SCENE_LAYERS; layer++) {
        peer->cells[layer] = calloc((size_t)peer->side * (size_t)peer->stride, sizeof(int32_t));
        if (!peer->cells[layer])
            abort();
    }
    for (int i = 0; i < SCENE_KINDS; i++) {
        const struct scene_kind *kind = &scene_kinds[i];
        for (int layer = 0; layer < SCENE_LAYERS; layer++)
            cut_stamp(&peer->stamps[i][layer], kind, kind->layers[layer].range + SCENE_MARGIN,
                      shift);
        if (kind->min_range)
            cut_stamp(&peer->stamps[i][SCENE_LAYERS], kind, kind->min_range - SCENE_MARGIN, shift);
    }
    for (int unit = 0; unit < scene->unit_count; unit++) {
        peer->stamped[unit] = in_cells(peer, scene->frames[0].units[unit]);
        apply_unit(peer, unit, 1);
    }
    return peer;
}

void peer_free(struct peer *peer)
{
    for (int layer = 0; layer < SCENE_LAYERS; layer++)
        free(peer->cells[layer]);
    free(peer);
}
