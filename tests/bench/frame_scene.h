/* Seeded enemy armies and questions about them, the same for bwkb and for its peer. */
#ifndef TESTS_BENCH_FRAME_SCENE_H
#define TESTS_BENCH_FRAME_SCENE_H

#include <bwkb/bwkb.h>

enum {
    SCENE_FRAMES = 480,
    SCENE_MAX_UNITS = 400,
    SCENE_QUERIES = 1000,
    SCENE_LAYERS = 3,    /* ground, air and detection */
    SCENE_MARGIN = 48,   /* what Stardust adds to every range */
    SCENE_WINDOW = 1024, /* the side of the square that a pathfinder reads, in pixels */
    SCENE_KINDS = 26
};

/* The figures that a bot takes from BWAPI. An amount of 0 is none. */
struct scene_kind {
    const char *name;
    int left, up, right, down;
    double speed;
    struct {
        int amount, range;
    } layers[SCENE_LAYERS];
    int min_range;
    uint32_t flags;
};

extern const struct scene_kind scene_kinds[SCENE_KINDS];

/* Where each layer's queries start, and where the last one's end. */
extern const int scene_query_starts[SCENE_LAYERS + 1];

struct scene_unit {
    int32_t id; /* It changes when the unit dies and another takes its place. */
    int16_t x, y;
};

struct scene_frame {
    int32_t queries[2 * SCENE_QUERIES];
    int32_t window_left, window_top;
    struct scene_unit units[SCENE_MAX_UNITS];
};

struct scene {
    int unit_count, tiles;
    int kinds[SCENE_MAX_UNITS];
    struct scene_frame frames[SCENE_FRAMES];
};

/* `race` is that of every unit, or BWKB_RANDOM for armies of all three. Free it with free(). */
struct scene *scene_new(int unit_count, int tiles, int race);

/* An enemy at one moment of a real game. */
struct placed_unit {
    int kind, x, y, moves;
};

/* A scene in which these units stand, or walk about near their places. */
struct scene *scene_around(const struct placed_unit *units, int unit_count, int tiles);

#endif
