/* The options that narrow a command to some of the database's games. */
#ifndef CLI_FILTERS_H
#define CLI_FILTERS_H

#include "cli/command.h"

/* Completes the invocation's filter. Gives the exit status, after printing any problem. */
int read_filters(struct invocation *invocation, const char *since, const char *until);

static inline bool has_filters(const bwkb_filter *filter)
{
    return filter->since != BWKB_UNSET || filter->until != BWKB_UNSET || filter->version ||
           filter->map;
}

#endif
