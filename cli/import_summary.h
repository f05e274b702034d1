/* What `bwkb import` and `bwkb merge` print at their end. */
#ifndef CLI_IMPORT_SUMMARY_H
#define CLI_IMPORT_SUMMARY_H

#include <jansson.h>

#include "cli/command.h"
#include "importers/import.h"

/* Prints the message, which names the file, and adds it to the array `failures`. */
void report_bad_file(json_t *failures, const char *path, const char *message);

/* Gives the exit status. */
int answer_summary(const struct invocation *invocation, const struct import_summary *summary,
                   json_t *failures, bool is_dry_run);

#endif
