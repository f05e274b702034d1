/* What the columns of the timing tables stand for. */
#ifndef IMPORTERS_TIMING_COLUMNS_H
#define IMPORTERS_TIMING_COLUMNS_H

#include <stdbool.h>

#include <bwkb/bwkb.h>

/* Finds what a column such as "ProtossSecondGatway" orders, in any letter case. */
bool timing_column_find(bwkb_item *out, bwkb *kb, const char *column);

#endif
