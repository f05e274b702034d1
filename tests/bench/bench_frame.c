/* Threats beside the peer's grids, in 64 and 32 bits, and the cost of a whole frame. */
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/bench.h"
#include "bench/frame_real.h"
#include "bench/frame_versus.h"
#include "bench/frame_whole.h"

/* These stand in for glibc's, so that every allocation is counted, those of libraries too. */
/* NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);

static struct heap_use heap;

static void *counted(void *block)
{
    heap.allocations++;
    heap.bytes += (int64_t)malloc_usable_size(block);
    heap.peak = heap.bytes > heap.peak ? heap.bytes : heap.peak;
    return block;
}

void *malloc(size_t size)
{
    return counted(__libc_malloc(size));
}

void *calloc(size_t count, size_t size)
{
    return counted(__libc_calloc(count, size));
}

void *realloc(void *block, size_t size)
{
    heap.bytes -= (int64_t)malloc_usable_size(block);
    return counted(__libc_realloc(block, size));
}

void free(void *block)
{
    heap.bytes -= (int64_t)malloc_usable_size(block);
    __libc_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */

/* A row of the table: the mean of one or more scenes. */
struct row {
    int bits, tiles, scenes, units;
    double times[TIMING_COUNT];
};

static void time_scene(struct row *row, int units, const char *arguments)
{
    static char command[REAL_SCENE_BYTES + sizeof FRAME_VERSUS + 8];
    char line[256];
    snprintf(command, sizeof command, "'%s%s' %s", FRAME_VERSUS,
             row->bits == 8 * sizeof(void *) ? "" : "32", arguments);
    FILE *output = popen(command, "r");
    if (!output || !fgets(line, sizeof line, output) || pclose(output) != 0)
        exit(EXIT_FAILURE);
    char *next = line;
    for (int i = 0; i < TIMING_COUNT; i++)
        row->times[i] += strtod(next, &next);
    row->scenes++;
    row->units += units;
}

static void report_row(const struct row *row, const char *kind)
{
    static const struct {
        const char *what;
        enum timing ours, peer;
        int times;
    } goals[] = {{"point by point", OURS_ONE_BY_ONE, PEER_QUERIES, 1},
                 {"in batches", OURS_QUERIES, PEER_QUERIES, 5},
                 {"with a pathfinder's grid", OURS_WINDOW, PEER_GRID, 2},
                 {"with three whole grids", OURS_WHOLE_MAP, PEER_GRID, 2}};
    char scene[80], name[200], goal[32], cells[200] = "";
    snprintf(scene, sizeof scene, "%s, %d units on %d tiles", kind, row->units / row->scenes,
             row->tiles);
    for (size_t i = 0; i < sizeof goals / sizeof *goals; i++) {
        double ours = row->times[goals[i].ours] / row->scenes;
        double peer = row->times[goals[i].peer] / row->scenes;
        bool met = ours * goals[i].times <= peer;
        snprintf(name, sizeof name, "threats %s, %d bits, %s, microseconds a frame", goals[i].what,
                 row->bits, scene);
        snprintf(goal, sizeof goal, goals[i].times == 1 ? "as fast" : "%d times faster",
                 goals[i].times);
        bench_goal(name, ours, peer, goal, met);
        snprintf(cells + strlen(cells), sizeof cells - strlen(cells), " %.1f / %.1f, %s%.1f×%s |",
                 ours, peer, met ? "" : "**", peer / ours, met ? "" : "**");
    }
    fprintf(stderr, "| %d | %s |%s %.1f / %.1f | %.1f |\n", row->bits, scene, cells,
            row->times[OURS_SIGHTINGS] / row->scenes, row->times[PEER_UPDATES] / row->scenes,
            row->times[COARSE_QUERIES] / row->scenes);
}

static void compare_on_generated(int bits, int units, int tiles)
{
    struct row row = {.bits = bits, .tiles = tiles};
    char arguments[32];
    snprintf(arguments, sizeof arguments, "%d %d", tiles, units);
    time_scene(&row, units, arguments);
    report_row(&row, "generated");
}

static void compare_on_real(int bits, int minute)
{
    static struct real_scene scenes[REAL_SCENES];
    struct row row = {.bits = bits, .tiles = REAL_SCENE_TILES};
    char kind[32];
    for (int i = real_scenes_at(scenes, minute) - 1; i >= 0; i--)
        time_scene(&row, scenes[i].units, scenes[i].arguments);
    snprintf(kind, sizeof kind, "real at %d:00", minute);
    if (row.scenes)
        report_row(&row, kind);
    else
        fputs("The real games are missing, so their scenes are skipped.\n", stderr);
}

static void report_whole_frames(void)
{
    struct whole_frames frames = time_whole_frames(&heap);
    bench_goal("whole frame, median microseconds", frames.median, NAN, "under 50",
               frames.median < 50);
    bench_goal("whole frame, worst microseconds of any round after frame 0", frames.longest, NAN,
               "under the 55,000 of a tournament's slow frame", frames.longest < 55000);
    bench_goal("whole frame, allocations once warm", (double)frames.allocations, NAN, "0",
               frames.allocations == 0);
    for (int grids = 0; grids <= MOST_GRIDS; grids += grids ? 2 : 3) {
        char name[80];
        snprintf(name, sizeof name, "whole frame, megabytes a game of 256 tiles with %d grids",
                 grids);
        bench_goal(name, frames.megabytes[grids], NAN, "under 16", frames.megabytes[grids] < 16);
    }
}

int main(void)
{
    static const int unit_counts[] = {20, 60, 200, 400};
    int bits = access(FRAME_VERSUS "32", X_OK) == 0 ? 32 : 8 * sizeof(void *);
    if (bits != 32)
        bench_goal("threats in a 32-bit build, which is missing", NAN, NAN, "as in 64 bits", false);
    fputs("| Bits | Scene | Single points | Batches | Window | Whole grids | Updates | Coarse peer "
          "|\n"
          "| --- | --- | --- | --- | --- | --- | --- | --- |\n",
          stderr);
    for (size_t i = 0; i < sizeof unit_counts / sizeof *unit_counts; i++)
        compare_on_generated(bits, unit_counts[i], 128);
    compare_on_generated(bits, 20, 256);
    compare_on_generated(bits, 400, 256);
    compare_on_real(bits, 6);
    compare_on_real(bits, 12);
    if (bits != 8 * sizeof(void *)) {
        compare_on_generated(8 * sizeof(void *), 20, 128);
        compare_on_generated(8 * sizeof(void *), 200, 128);
    }
    report_whole_frames();
    return EXIT_SUCCESS;
}
