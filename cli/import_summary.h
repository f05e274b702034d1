/* What `bwkb import` and `bwkb merge` print at their end. */
#ifndef CLI_IMPORT_SUMMARY_H
#define CLI_IMPORT_SUMMARY_H

#include <jansson.h>

#include "cli/command.h"
#include "importers/import.h"

/* `failures` is an array with the message for each bad file. Gives the exit status. */
int answer_summary(const struct invocation *invocation, const struct import_summary *summary,
                   json_t *failures, bool is_dry_run);

#endif
