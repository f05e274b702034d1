#ifndef CLI_PRINT_VIEW_H
#define CLI_PRINT_VIEW_H

#include "cli/command.h"
#include "cli/output.h"

/* Prints a query on --db as JSON or as a table, and gives the exit status. */
int print_view(const struct invocation *invocation, const char *sql, const struct column *columns);

#endif
