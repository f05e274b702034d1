/* Tells a misspelt key from a key of the user's own. */
#ifndef IMPORTERS_SPELLING_H
#define IMPORTERS_SPELLING_H

#include <stdbool.h>

/* For the key "completed", true of "complete", "compelted" and "isCompleted", and false of
 * "completed_at". It errs towards false, since a false alarm refuses a good file. */
bool is_misspelling(const char *typed, const char *key);

#endif
