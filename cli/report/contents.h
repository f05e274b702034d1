/* What goes into a report: one JSON object, from which the page draws everything. */
#ifndef CLI_REPORT_CONTENTS_H
#define CLI_REPORT_CONTENTS_H

#include <bwkb/bwkb.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdio.h>

struct contents {
    bwkb *kb;
    sqlite3 *db;
    const char *self;    /* the player whose page opens first, and whose games are kept first */
    const char *filters; /* the options that have left games out, or "" */
    int most_timelines;
    long games, timelines; /* how many were written */
    long games_left_out;
};

/* Gives false after printing why. */
bool write_contents(FILE *out, struct contents *contents);

#endif
