#include "bench/bench.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double seconds_of(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double bench_cpu_seconds(void)
{
    return seconds_of(CLOCK_THREAD_CPUTIME_ID);
}

double bench_wall_seconds(void)
{
    return seconds_of(CLOCK_MONOTONIC);
}

static int compare_doubles(const void *a, const void *b)
{
    const double *first = a, *second = b;
    return (*first > *second) - (*first < *second);
}

void bench_sort(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_doubles);
}

void bench_goal(const char *name, double ours, double baseline, const char *goal, bool met)
{
    json_t *row = json_pack("{s:s, s:o?, s:o?, s:s, s:b}", "name", name, "ours", json_real(ours),
                            "baseline", json_real(baseline), "goal", goal, "met", met);
    json_dumpf(row, stdout, JSON_REAL_PRECISION(5));
    puts("");
    fflush(stdout);
    json_decref(row);
}
