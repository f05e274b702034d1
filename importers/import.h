/* One import: finds each file's format, and reads the files into one transaction. */
#ifndef IMPORTERS_IMPORT_H
#define IMPORTERS_IMPORT_H

#include "importers/format.h"

enum { IMPORT_MAX_TIMERS = 8 };

/* Zeroes are the defaults. */
struct import_options {
    const char *self;
    const struct format *format; /* the only one to use */
    const char *database;        /* its files are passed over where they lie among the input */
    const char *const *excluded; /* players whose games are left out; ends with NULL */
    struct date_style dates;
    /* The limits that a Tournament Manager server had, which its raw results do not state. */
    int32_t frame_limit;
    int32_t timer_bounds[IMPORT_MAX_TIMERS], timer_count;
    /* Each may be NULL. `share` runs from 0 to 1. */
    void (*on_progress)(void *listener, double share, const char *path);
    void (*on_failure)(void *listener, const char *path, const char *message);
    void *listener;
};

struct counter {
    const char *label;
    int64_t count;
    int64_t pending; /* from the file that is being read, which may yet fail */
};

struct counters {
    struct counter *at;
    size_t count, capacity;
};

struct import_summary {
    bwkb_changes changes;
    struct counters files;   /* that were read, by format */
    struct counters skipped; /* games and files, by reason */
    int64_t unrelated_files, failed_files;
};

/* NULL with the cause in bwkb_error(). The options must outlive the import. */
struct import *import_begin(bwkb *kb, const struct import_options *options, const char *note);
const struct import_options *import_options(const struct import *import);

/* Reads files, folders and archives; "-" is standard input. */
void import_paths(struct import *import, const char *const *paths, int count);
/* Reads one file or archive. Only if it `was_named` is it a failure to find nothing in it. */
void import_input(struct import *import, struct input *input, bool was_named);

/* Stores it all or, without `keep`, nothing. NULL with the cause in bwkb_error(). */
const struct import_summary *import_end(struct import *import, bool keep);
void import_free(struct import *import);

/* For the walk over folders. */
void import_settle(struct import *import, const char *folder);
/* Counts and reports the input's error. */
void import_fail(struct import *import, const struct input *input);
/* The next file takes the progress from `done` bytes on, out of `total`. */
void import_advance(struct import *import, int64_t done, int64_t total);

#endif
