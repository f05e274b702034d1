/* Ctrl-C and its kin. A program that ends at once leaves its database's log behind, so the tool
 * makes the work in hand fail instead, closes everything, and only then ends by the signal. */
#ifndef IMPORTERS_STOP_H
#define IMPORTERS_STOP_H

#include <stdbool.h>

/* Call it before a database or an output is opened. `database` may be NULL. */
void stop_cleanly_from_now(const char *database);

/* Once this is true no transaction is committed, and queries fail. */
bool stop_is_asked(void);

#endif
