/* A progress bar on standard error, for a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

/* Starts as zeroes. */
struct progress {
    double drawn_at; /* seconds */
    bool is_shown;
};

bool progress_is_wanted(void);
/* `share` runs from 0 to 1. Cheap to call often. */
void progress_show(struct progress *progress, double share, const char *label);
/* Call it before anything else is printed. */
void progress_clear(struct progress *progress);

#endif
