/* Threats beside the peer's grids, in 64 and 32 bits, and the cost of a whole frame. */
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/bench.h"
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

static void report_ratio(const char *what, const char *scene, double ours, double peer, int times)
{
    char name[160];
    char goal[32];
    snprintf(name, sizeof name, "threats %s, %s, microseconds a frame", what, scene);
    snprintf(goal, sizeof goal, "%d times faster", times);
    bench_goal(name, ours, peer, goal, ours * times <= peer);
}

static void report_scene(char *line, int bits)
{
    long units = strtol(line, &line, 10);
    long tiles = strtol(line, &line, 10);
    double times[TIMING_COUNT];
    fprintf(stderr, "%4d %5ld %5ld", bits, units, tiles);
    for (int i = 0; i < TIMING_COUNT; i++) {
        times[i] = strtod(line, &line);
        fprintf(stderr, " %8.1f", times[i]);
    }
    fputc('\n', stderr);
    char scene[80];
    snprintf(scene, sizeof scene, "%ld units on %ld tiles, %d bits", units, tiles, bits);
    report_ratio("without grids", scene, times[OURS_QUERIES], times[PEER_QUERIES], 5);
    report_ratio("with a pathfinder's grid", scene, times[OURS_WINDOW], times[PEER_GRID], 2);
    report_ratio("with three whole grids", scene, times[OURS_WHOLE_MAP], times[PEER_GRID], 2);
}

static bool compare_with_peer(const char *program, int bits)
{
    FILE *rows = popen(program, "r");
    char line[256];
    while (rows && fgets(line, sizeof line, rows))
        report_scene(line, bits);
    return rows && pclose(rows) == 0;
}

static void report_whole_frames(void)
{
    struct whole_frames frames = time_whole_frames(&heap);
    bench_goal("whole frame, median microseconds", frames.median, NAN, "under 50",
               frames.median < 50);
    bench_goal("whole frame, allocations once warm", (double)frames.allocations, NAN, "0",
               frames.allocations == 0);
    bench_goal("whole frame, megabytes a game", frames.megabytes, NAN, "under 16",
               frames.megabytes < 16);
    bench_goal("whole frame, megabytes a game with five grids of 256 tiles",
               frames.largest_map_megabytes, NAN, "under 16", frames.largest_map_megabytes < 16);
}

int main(void)
{
    fputs("Microseconds of processor time a frame\n"
          "                 bwkb                                         peer, 8 pixels            "
          " peer, 32 pixels\n"
          "bits units tiles   seeing + points singly   + window all maps  updates + points + "
          "window  updates + points\n",
          stderr);
    if (!compare_with_peer(FRAME_VERSUS, 8 * sizeof(void *)))
        return EXIT_FAILURE;
    if (access(FRAME_VERSUS "32", X_OK) != 0)
        bench_goal("threats in a 32-bit build, which is missing", NAN, NAN, "as in 64 bits", false);
    else if (!compare_with_peer(FRAME_VERSUS "32", 32))
        return EXIT_FAILURE;
    report_whole_frames();
    return EXIT_SUCCESS;
}
