/* The jobs that faults are put into. Each works on a fresh copy of the same earlier games. */
#ifndef TESTS_FAULTS_JOBS_H
#define TESTS_FAULTS_JOBS_H

#include "faults/fault.h"

struct job {
    const char *name;
    int32_t (*run)(void);
    bool at_tournament;
};

/* Ends with zeroes. */
extern const struct job all_jobs[];

/* Group fixtures. */
int prepare_jobs(void **state);
int finish_jobs(void **state);

void restore_files(const struct job *job);
bool files_changed(const struct job *job);
/* Runs the job, and gives its status. `*points` is how many it passed of the fault's kind. */
int32_t run_job(int32_t *points, const struct job *job, struct fault fault);
/* A line for each game with a result that the job's files hold. Fails if any is damaged. Free it
 * with sqlite3_free(). */
char *games_left(const struct job *job);

#endif
