/* A game that ends while another program writes the database waits in a file of its own, in the
 * folder DATABASE-waiting. Whoever writes looks there after its transaction, and the bot tries once
 * more after it has left the file, so one of the two always finds it. */
#ifndef KB_STORE_WAITING_H
#define KB_STORE_WAITING_H

#include "store/database.h"

/* How many files to take at once. A bot has no time for a long queue. */
enum { WAITING_FEW = 16, WAITING_ALL = INT32_MAX };

/* Writes `game`, a store from store_open_bytes(), into the folder of `store`. */
INTERNAL int32_t waiting_add(struct store *store, struct store *game);

/* Moves waiting games into the database, unless it is locked. What cannot be moved keeps waiting.
 */
INTERNAL void waiting_take(struct store *store, int32_t most);

#endif
