/* The enemies that threaten a side at one moment of a real game, as arguments for frame_versus. */
#ifndef TESTS_BENCH_FRAME_REAL_H
#define TESTS_BENCH_FRAME_REAL_H

enum { REAL_SCENES = 6, REAL_SCENE_TILES = 128, REAL_SCENE_BYTES = 8192 };

struct real_scene {
    int units;
    char arguments[REAL_SCENE_BYTES];
};

/* Takes them from games that are spread evenly over those under BWKB_SHARED. Gives their number. */
int real_scenes_at(struct real_scene scenes[REAL_SCENES], int minute);

#endif
