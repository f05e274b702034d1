/* The frames that `./dev bench bindings` times; this file is also compiled as C++. Frame.java and
 * frame.py play the same ones. Each prints the milliseconds of a frame with two calls for all, the
 * same with one call for each sighting and point, and the sum of the answers. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bwkb/bwkb.h"

enum { UNITS = 200, POINTS = 1000, FRAMES = 2000 };

static void must(int32_t status)
{
    if (status != BWKB_OK)
        exit(EXIT_FAILURE);
}

static long play_frame(bwkb_game *game, int32_t frame, int together)
{
    static const int32_t types[] = {0, 5, 37, 38, 43, 65, 66, 162};
    bwkb_sighting sightings[UNITS];
    int32_t xy[POINTS][2];
    int32_t threats[POINTS];
    must(bwkb_frame_begin(game, frame));
    for (int32_t id = 0; id < UNITS; id++) {
        bwkb_sighting_init(&sightings[id], sizeof *sightings);
        sightings[id].id = id;
        sightings[id].type = types[id % 8];
        sightings[id].x = 1000 + id % 20 * 60 + (id % 8 == 7 ? 0 : frame % 100 * 2);
        sightings[id].y = 1000 + id / 20 * 60;
        sightings[id].hp = 30;
    }
    for (int32_t i = 0; i < POINTS; i++) {
        xy[i][0] = 800 + (i * 37 + frame) % 1800;
        xy[i][1] = 800 + i;
    }
    if (together) {
        must(bwkb_see_many(game, sightings, UNITS));
        must(bwkb_threat_at_many(threats, game, BWKB_LAYER_GROUND, 0, *xy, POINTS));
    } else {
        for (int32_t id = 0; id < UNITS; id++)
            must(bwkb_see(game, &sightings[id]));
        for (int32_t i = 0; i < POINTS; i++)
            must(bwkb_threat_at(&threats[i], game, BWKB_LAYER_GROUND, 0, xy[i][0], xy[i][1]));
    }
    long sum = 0;
    for (int32_t i = 0; i < POINTS; i++)
        sum += threats[i];
    return sum;
}

int main(void)
{
    bwkb *kb = NULL;
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    must(bwkb_open(&kb, NULL));
    long sum = 0;
    for (int together = 1; together >= 0; together--) {
        bwkb_game *game = NULL;
        must(bwkb_game_start(&game, kb, &start));
        clock_t begun = clock();
        for (int32_t frame = 0; frame < FRAMES; frame++)
            sum += play_frame(game, frame, together);
        printf("%f ", 1000.0 * (double)(clock() - begun) / CLOCKS_PER_SEC / FRAMES);
        bwkb_game_free(game);
    }
    printf("%ld\n", sum);
    bwkb_close(kb);
    return 0;
}
