/* What every benchmark needs. Details go to standard error, goals to standard output. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <stdbool.h>
#include <stddef.h>

/* Seconds of this thread's processor time, which other programs disturb least. */
double bench_cpu_seconds(void);
double bench_wall_seconds(void);

/* Smallest first. */
void bench_sort(double *values, size_t count);

/* Prints one goal as a line of JSON. The name gives the unit; a baseline of NAN is none. */
void bench_goal(const char *name, double ours, double baseline, const char *goal, bool met);

#endif
