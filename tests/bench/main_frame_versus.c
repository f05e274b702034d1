/* Times bwkb beside its peer on one scene, and prints a row of microseconds a frame. bench_frame
 * runs it, as a 64-bit and as a 32-bit program:
 *   frame_versus TILES UNITS                  a generated scene
 *   frame_versus TILES KIND X Y MOVES ...     a scene around these units */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench/frame_bot.h"
#include "bench/frame_peer.h"
#include "bench/frame_versus.h"

/* Every round plays the same frames, so a lap's best round is the one least disturbed. */
enum { ROUNDS = 7, LAP_FRAMES = 8, LAPS = SCENE_FRAMES / LAP_FRAMES, WARM_LAPS = 6 };
enum { PATH_CELLS = 1000, CACHE_LINE = 64 };

static volatile int64_t sink;

static double cpu_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* A pathfinder's reads, scattered over its window. */
static int path_x(const struct scene_frame *frame, int step)
{
    return frame->window_left + (frame->queries[2 * step] & (SCENE_WINDOW - 1));
}

static int path_y(const struct scene_frame *frame, int step)
{
    return frame->window_top + (frame->queries[2 * step + 1] & (SCENE_WINDOW - 1));
}

static int64_t read_our_grids(struct frame_bot *bot, const struct scene_frame *frame, bool whole)
{
    int side = whole ? bot->scene->tiles * 32 : SCENE_WINDOW;
    int left = whole ? 0 : frame->window_left;
    int top = whole ? 0 : frame->window_top;
    bwkb_grid grid;
    bwkb_grid_init(&grid, sizeof grid);
    for (int layer = whole ? SCENE_LAYERS - 1 : BWKB_LAYER_GROUND; layer >= 0; layer--)
        frame_bot_check(bot, bwkb_threat_grid(&grid, bot->game, layer, SCENE_MARGIN, left, top,
                                              left + side - 1, top + side - 1));
    int32_t sum = 0;
    for (int step = 0; step < PATH_CELLS; step++)
        sum += grid.cells[(path_y(frame, step) >> 3) * grid.stride + (path_x(frame, step) >> 3)];
    return sum;
}

static void ask_one_by_one(struct frame_bot *bot, const struct scene_frame *frame)
{
    for (int layer = 0; layer < SCENE_LAYERS; layer++) {
        for (int i = scene_query_starts[layer]; i < scene_query_starts[layer + 1]; i++)
            frame_bot_check(bot, bwkb_threat_at(&bot->answers[i], bot->game, layer, SCENE_MARGIN,
                                                frame->queries[2 * i], frame->queries[2 * i + 1]));
    }
}

static int64_t sum_of(const int32_t *answers)
{
    int32_t sum = 0;
    for (int i = 0; i < SCENE_QUERIES; i++)
        sum += answers[i];
    return sum;
}

static int64_t play_our_frame(struct frame_bot *bot, const struct scene_frame *frame,
                              enum timing timing)
{
    frame_bot_see(bot, frame);
    if (timing == OURS_SIGHTINGS)
        return 0;
    if (timing == OURS_ONE_BY_ONE)
        ask_one_by_one(bot, frame);
    else
        frame_bot_ask(bot, frame);
    if (timing == OURS_WINDOW || timing == OURS_WHOLE_MAP)
        sink = read_our_grids(bot, frame, timing == OURS_WHOLE_MAP);
    return sum_of(bot->answers);
}

static int64_t play_peer_frame(struct peer *peer, const struct scene_frame *frame,
                               enum timing timing)
{
    static int32_t answers[SCENE_QUERIES];
    peer_update(peer, frame);
    if (timing == PEER_UPDATES)
        return 0;
    for (int layer = 0; layer < SCENE_LAYERS; layer++) {
        for (int i = scene_query_starts[layer]; i < scene_query_starts[layer + 1]; i++)
            answers[i] = peer_value(peer, layer, frame->queries[2 * i], frame->queries[2 * i + 1]);
    }
    int32_t sum = 0;
    for (int step = 0; timing == PEER_GRID && step < PATH_CELLS; step++)
        sum += peer_value(peer, BWKB_LAYER_GROUND, path_x(frame, step), path_y(frame, step));
    sink = sum;
    return sum_of(answers);
}

static void start_bot(struct frame_bot *bot, bwkb *kb, const struct scene *scene)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = BWKB_GAME_UNSAVED;
    start.width = start.height = scene->tiles;
    frame_bot_start(bot, kb, scene, &start);
    frame_bot_cast(bot, NULL);
}

/* A bot's places and questions are fresh in its cache; a recorded scene's are not. */
static void fetch_lap(const struct scene *scene, int lap)
{
    const char *bytes = (const char *)&scene->frames[lap * LAP_FRAMES];
    for (size_t at = 0; at < LAP_FRAMES * sizeof *scene->frames; at += CACHE_LINE)
        sink = (unsigned char)bytes[at];
}

/* Lowers each lap's best time, and gives the sum of all answers. */
static int64_t time_scene(double best[LAPS], bwkb *kb, const struct scene *scene,
                          enum timing timing)
{
    static struct frame_bot bot;
    struct peer *peer = NULL;
    if (timing >= PEER_QUERIES)
        peer = peer_new(scene, timing == COARSE_QUERIES ? 5 : 3);
    else
        start_bot(&bot, kb, scene);
    int64_t total = 0;
    for (int lap = 0; lap < LAPS; lap++) {
        fetch_lap(scene, lap);
        double start = cpu_microseconds();
        for (int i = lap * LAP_FRAMES; i < (lap + 1) * LAP_FRAMES; i++)
            total += peer ? play_peer_frame(peer, &scene->frames[i], timing)
                          : play_our_frame(&bot, &scene->frames[i], timing);
        double spent = cpu_microseconds() - start;
        best[lap] = best[lap] > 0 ? fmin(best[lap], spent) : spent;
    }
    if (peer)
        peer_free(peer);
    else
        bwkb_game_free(bot.game);
    return total;
}

static double mean_of_warm_frames(const double laps[LAPS])
{
    double sum = 0;
    for (int lap = WARM_LAPS; lap < LAPS; lap++)
        sum += laps[lap];
    return sum / ((LAPS - WARM_LAPS) * LAP_FRAMES);
}

/* Gives whether both sides did the same job. The peer counts every cell that a range touches, so
 * its answers are a few percent higher, and most so for short ranges. */
static bool compare_on(bwkb *kb, const struct scene *scene)
{
    double best[TIMING_COUNT][LAPS] = {0};
    int64_t totals[TIMING_COUNT];
    for (int round = 0; round < ROUNDS; round++) {
        for (enum timing timing = 0; timing < TIMING_COUNT; timing++)
            totals[timing] = time_scene(best[timing], kb, scene, timing);
    }
    for (enum timing timing = 0; timing < TIMING_COUNT; timing++)
        printf(" %.2f", mean_of_warm_frames(best[timing]));
    puts("");
    double ratio = (double)totals[PEER_QUERIES] / (double)totals[OURS_QUERIES];
    return totals[OURS_ONE_BY_ONE] == totals[OURS_QUERIES] && ratio > 1 && ratio < 1.15;
}

static int number_in(const char *argument)
{
    return (int)strtol(argument, NULL, 10);
}

static struct scene *scene_of(int argc, char **argv)
{
    static struct placed_unit units[SCENE_MAX_UNITS];
    if (argc == 3)
        return scene_new(number_in(argv[2]), number_in(argv[1]), BWKB_RANDOM);
    int count = 0;
    for (char **word = argv + 2; word + 4 <= argv + argc && count < SCENE_MAX_UNITS; word += 4)
        units[count++] = (struct placed_unit){number_in(word[0]), number_in(word[1]),
                                              number_in(word[2]), number_in(word[3])};
    return count ? scene_around(units, count, number_in(argv[1])) : NULL;
}

int main(int argc, char **argv)
{
    struct scene *scene = scene_of(argc, argv);
    if (!scene)
        return EXIT_FAILURE;
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.flags = BWKB_OPEN_NO_RULES;
    bwkb *kb = NULL;
    bool fair = bwkb_open_with(&kb, &config) == BWKB_OK && compare_on(kb, scene);
    if (!fair)
        fprintf(stderr, "bwkb and its peer do not agree. %s\n", bwkb_error(kb));
    bwkb_close(kb);
    free(scene);
    return fair ? EXIT_SUCCESS : EXIT_FAILURE;
}
