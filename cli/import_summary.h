/* What `bwkb import` prints at its end. */
#ifndef CLI_IMPORT_SUMMARY_H
#define CLI_IMPORT_SUMMARY_H

#include <jansson.h>

#include "importers/import.h"

/* `failures` is an array with the message for each bad file. */
json_t *summary_as_json(const struct import_summary *summary, json_t *failures, bool is_dry_run);
void print_summary(const struct import_summary *summary, bool is_dry_run);

#endif
